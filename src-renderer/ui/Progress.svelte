<script lang="ts">
  const { label, share }: { label: string; share: number } = $props()
</script>

<progress aria-label={label} value={share}></progress>

<style>
  progress {
    display: block;
    width: 100%;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line);
  }

  progress::-webkit-progress-value {
    background: var(--chart);
  }
</style>
