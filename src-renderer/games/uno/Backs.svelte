<!-- A hand from behind, fanned about the middle of whatever holds it. -->
<script lang="ts">
  import { travel } from '../shared/table/travel'
  import CardFace from './CardFace.svelte'

  /** The last `taken` have just come from the pile. */
  const { count, taken }: { count: number; taken: number } = $props()

  const BACKS_SHOWN = 9
  const backs = $derived([...Array(count).keys()].slice(-BACKS_SHOWN))
</script>

{#each backs as back, place (back)}
  <span class="back" style:--offset={place - (backs.length - 1) / 2}>
    <span in:travel={{ from: taken > 0 ? 'pile' : undefined, order: back - count + taken }}>
      <CardFace />
    </span>
  </span>
{/each}

<style>
  .back {
    position: absolute;
    bottom: -1.2em;
    left: calc(50% - 1.1em);
    width: 2.2em;
    translate: calc(var(--offset) * 0.45em);
    rotate: calc(var(--offset) * 5deg);
    transform-origin: bottom;
    transition:
      translate var(--travel-ms),
      rotate var(--travel-ms);

    span {
      display: block;
    }
  }

  :global(.phone) .back {
    bottom: -1.5em;
  }
</style>
