<!-- A dot for each of a day's tasks: full if it was solved, a ring if it was missed, and a speck if it is left. -->
<script lang="ts">
  const { marks }: { marks: readonly (boolean | undefined)[] } = $props()
</script>

<span aria-hidden="true">
  {#each marks as mark, at (at)}<i class={{ solved: mark, missed: mark === false }}></i>{/each}
</span>

<style>
  span {
    display: flex;
    gap: 0.2em;
  }

  i {
    width: 0.8em;
    height: 0.8em;
    border: 1px solid;
    border-radius: 50%;
    background: currentColor;
    scale: 0.35;
    forced-color-adjust: preserve-parent-color;
  }

  .solved,
  .missed {
    scale: 1;
  }

  .missed {
    background: none;
  }
</style>
