<script lang="ts">
  import { centreOf } from './cells'
  import Mark from './Mark.svelte'

  const MOVES = [1, 2, 5, 9, 7, 4, 3]
</script>

<svg viewBox="0 0 160 100">
  <g transform="translate(39.5 9.5) scale(0.27)" stroke-linecap="round">
    <path d="M100 6V294M200 6V294M6 100H294M6 200H294" stroke="var(--on-felt-muted)" stroke-width="4" />
    {#each MOVES as cell, index (cell)}
      <g transform="translate({centreOf(cell).x} {centreOf(cell).y})"><Mark seat={index % 2} /></g>
    {/each}
    <path d="M16 284 284 16" stroke="var(--on-felt)" stroke-width="7" />
  </g>
</svg>
