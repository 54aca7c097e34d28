<script lang="ts">
  import { CELLS, type Cell } from '@core/games/tic-tac-toe/grid'
  import { winningLines, type State } from '@core/games/tic-tac-toe/rules'
  import { cellLabel, centreOf, seatAt } from './cells'
  import Mark from './Mark.svelte'

  interface Props {
    view: State
    /** The cell that was just marked. */
    fresh: Cell | undefined
    cursor: Cell | undefined
    suggestion: Cell | undefined
    /** Left out where the grid is only looked at. */
    onpick?: (cell: Cell) => void
  }

  const { view, fresh, cursor, suggestion, onpick }: Props = $props()
  const lines = $derived(winningLines(view))

  /** From a little before a line's first cell to a little past its last. */
  function strike([first, , last]: Cell[]): string {
    const [from, to] = [centreOf(first), centreOf(last)]
    const [dx, dy] = [0.17 * (to.x - from.x), 0.17 * (to.y - from.y)]
    return `M${from.x - dx} ${from.y - dy} ${to.x + dx} ${to.y + dy}`
  }
</script>

<div class="grid">
  {#each CELLS as cell (cell)}
    {const seat = $derived(seatAt(view, cell))}
    <button
      tabindex="-1"
      class={{
        free: seat === undefined,
        cursor: cell === cursor,
        suggested: cell === suggestion,
        faded: lines.length > 0 && !lines.flat().includes(cell),
      }}
      aria-label={cellLabel(view, cell)}
      disabled={!onpick}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => onpick?.(cell)}
    >
      <span class="number">{cell}</span>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {#if seat !== undefined}<Mark {seat} fresh={cell === fresh} />{/if}
      </svg>
    </button>
  {/each}
  <svg class="lines" viewBox="0 0 300 300" aria-hidden="true">
    <path class="rules" d="M100 6V294M200 6V294M6 100H294M6 200H294" />
    {#each lines as line (line.join())}
      <path class={['strike', { fresh }]} d={strike(line)} pathLength="1" />
    {/each}
  </svg>
</div>

<style>
  .grid {
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    width: var(--side);
    height: var(--side);
  }

  button {
    position: relative;
    margin: 7%;
    border-radius: var(--radius-large);
  }

  .free:enabled:hover,
  .suggested {
    background: var(--felt-raised);
  }

  .cursor {
    outline: 3px solid var(--focus);
  }

  .suggested::after {
    content: '';
    position: absolute;
    inset: 42%;
    background: var(--focus);
    border-radius: 50%;
  }

  .number {
    position: absolute;
    top: 3%;
    left: 7%;
    color: var(--on-felt-muted);
    font-size: min(0.85rem, var(--side) / 18);
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .faded svg {
    opacity: 0.62;
  }

  .lines {
    fill: none;
    stroke-linecap: round;
  }

  .rules {
    stroke: var(--on-felt-muted);
    stroke-width: 2.5;
  }

  .strike {
    stroke: var(--on-felt);
    stroke-width: 6;
    stroke-dasharray: 1 2;
  }

  .strike.fresh {
    animation: draw calc(var(--flourish-ms) / 2) var(--travel-ms) ease-out backwards;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1.01;
    }
  }

  @media (forced-colors: active) {
    .grid {
      forced-color-adjust: none;
      background: var(--felt);
      --focus: var(--focus-on-felt);
    }
  }
</style>
