<!-- The cells' numbers, and three in a line. Its paragraph says the same. -->
<script lang="ts">
  import { CELLS } from '@core/games/tic-tac-toe/grid'
  import { centreOf } from './cells'
  import Mark from './Mark.svelte'

  const MOVES = [5, 1, 3, 2, 7]
  const LINES = 'M100 6V294M200 6V294M6 100H294M6 200H294'
</script>

<svg viewBox="0 0 700 300" aria-hidden="true">
  <path d={LINES} />
  {#each CELLS as cell (cell)}<text {...centreOf(cell)}>{cell}</text>{/each}
  <g transform="translate(400)">
    <path d={LINES} />
    {#each MOVES as cell, index (cell)}
      <g transform="translate({centreOf(cell).x} {centreOf(cell).y})"><Mark seat={index % 2} /></g>
    {/each}
    <path class="line" d="M16 284 284 16" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: min(100%, 17rem);
    margin: auto;
  }

  path {
    stroke: var(--on-felt-muted);
    stroke-width: 4;
    stroke-linecap: round;
  }

  .line {
    stroke: var(--on-felt);
    stroke-width: 7;
  }

  text {
    fill: var(--on-felt);
    font-size: 44px;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
