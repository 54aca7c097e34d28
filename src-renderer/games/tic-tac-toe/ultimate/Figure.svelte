<!-- A top left cell sends the other side to the top left board. The paragraph after it says the same. -->
<script lang="ts">
  import { CELLS } from '@core/games/tic-tac-toe/grid'
  import { centreOf } from '../cells'
  import Mark from '../Mark.svelte'
</script>

<svg viewBox="0 0 300 300" aria-hidden="true">
  {#each CELLS as board (board)}
    <g transform="translate({centreOf(board).x} {centreOf(board).y})">
      <rect class={{ lit: board === 1 }} x="-46" y="-46" width="92" height="92" rx="7" />
      <path d="M-14 -40V40M14 -40V40M-40 -14H40M-40 14H40" />
    </g>
  {/each}
  <g transform="translate(222 122) scale(0.34)"><Mark seat={0} /></g>
  <path class="arrow" d="M212 106Q180 50 104 50m15 -11l-15 11 15 11" />
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 11rem);
    margin: auto;
  }

  rect {
    fill: var(--felt-deep);
  }

  path {
    fill: none;
    stroke: var(--on-felt-muted);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .lit,
  .arrow {
    stroke: var(--focus-on-felt);
    stroke-width: 5;
  }
</style>
