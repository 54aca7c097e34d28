<script lang="ts">
  import { CELLS, type Cell } from '@core/games/tic-tac-toe/grid'
  import { linesMade, nextSeat, seatAt, type State, type TicTacToe } from '@core/games/tic-tac-toe/rules'
  import { cellLabel, fadingCells } from './cells'
  import Mark from './Mark.svelte'
  import Tray from './Tray.svelte'

  interface Props {
    view: State
    /** The move that was just made. */
    fresh: TicTacToe['event'] | undefined
    cursor: Cell | undefined
    suggestion: Cell | undefined
    played: Cell | undefined
    cited: readonly Cell[]
    /** Left out where the grid is only looked at. */
    onpick?: (cell: Cell) => void
  }

  const { view, fresh, cursor, suggestion, played, cited, onpick }: Props = $props()
  const lines = $derived(linesMade(view))
  const fading = $derived(fadingCells(view))
</script>

<Tray {lines} isFresh={fresh !== undefined}>
  {#each CELLS as cell (cell)}
    {const seat = $derived(seatAt(view, cell))}
    <button
      tabindex="-1"
      class={{
        free: seat === undefined,
        cursor: cell === cursor,
        suggested: cell === suggestion,
        cited: cited.includes(cell),
        leaving: cell === fading[0],
        won: lines.flat().includes(cell),
        faded: lines.length > 0 && !lines.flat().includes(cell),
      }}
      aria-label={cellLabel(view, cell)}
      disabled={!onpick}
      onclick={() => onpick?.(cell)}
    >
      {#if seat === undefined}<span class="number">{cell}</span>{/if}
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {#if seat !== undefined}
          <Mark {seat} fresh={cell === fresh?.cell} fading={fading.includes(cell)} />
        {:else if cell === played}
          <g opacity="0.45" data-played><Mark seat={nextSeat(view)} /></g>
        {:else if cell === fresh?.vanished}
          <g class="gone"><Mark seat={fresh.seat} fading /></g>
        {/if}
      </svg>
    </button>
  {/each}
</Tray>

<style>
  button {
    position: relative;
    margin: 5%;
    border-radius: 14%;
    background: var(--felt-deep);
    box-shadow: inset 0 0.15em 0.5em #000000a6;
  }

  .suggested {
    background: var(--felt-raised);
  }

  @media not (pointer: coarse) {
    .free:enabled:hover {
      background: var(--felt-raised);
    }

    .cursor {
      outline: 3px solid var(--focus);
      outline-offset: -6px;
    }
  }

  .won {
    background: var(--felt-raised);
    box-shadow:
      inset 0 0 0 3px var(--focus),
      0 0 1em var(--focus);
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
    top: 7%;
    left: 11%;
    color: var(--on-felt-muted);
    font-size: max(0.75rem, var(--side) / 26, var(--least-text));
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .faded svg {
    opacity: 0.7;
  }

  .leaving svg {
    opacity: 0.65;
  }

  .gone {
    opacity: 0;
    animation: vanish var(--flourish-ms) ease-out;
  }

  @keyframes vanish {
    from {
      opacity: 0.65;
    }

    to {
      scale: 1.35;
    }
  }
</style>
