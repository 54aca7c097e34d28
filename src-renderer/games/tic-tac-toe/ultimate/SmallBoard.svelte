<!-- One of the nine boards. It is lit while the move may be in it, and wears its winner's mark. -->
<script lang="ts">
  import { CELLS, holds } from '@core/games/tic-tac-toe/grid'
  import {
    boardOf,
    boardWinner,
    seatAt,
    squareAt,
    type Board,
    type Square,
  } from '@core/games/tic-tac-toe/ultimate/position'
  import type { State } from '@core/games/tic-tac-toe/ultimate/rules'
  import Mark from '../Mark.svelte'
  import { boardLabel, squareLabel } from './squares'

  interface Props {
    view: State
    board: Board
    /** The square that was just marked. */
    fresh: Square | undefined
    cursor: Square | undefined
    suggestion: Square | undefined
    played: Square | undefined
    cited: readonly Square[]
    /** Touched once, and waiting to be confirmed. */
    touched: Square | undefined
    /** What a digit would pick here. */
    numbered: 'board' | 'cells' | false
    /** Whether the move that is pointed at would send the other side here. */
    isDestination: boolean
    isInLine: boolean
    /** Left out where the board is only looked at. */
    onpick?: (square: Square, pixels: number) => void
    onhover: (square: Square | undefined) => void
  }

  const {
    view,
    board,
    fresh,
    cursor,
    suggestion,
    played,
    cited,
    touched,
    numbered,
    isDestination,
    isInLine,
    onpick,
    onhover,
  }: Props = $props()
  const { position } = $derived(view)
  const winner = $derived(boardWinner(position, board))
  const isLit = $derived(holds(position.playable, board))
</script>

<div
  class={['small', { isLit, isDestination, isInLine, isClosed: !holds(position.open, board) }]}
  role="group"
  aria-label={boardLabel(position, board)}
>
  {#each CELLS as cell (cell)}
    {const square = $derived(squareAt(board, cell))}
    {const seat = $derived(seatAt(position, board, cell))}
    <button
      tabindex="-1"
      class={{
        free: seat === undefined,
        cursor: square === cursor,
        suggested: square === suggestion,
        cited: cited.includes(square),
        played: square === played,
        last: square === view.last,
      }}
      aria-label={squareLabel(position, board, cell)}
      aria-pressed={square === touched || undefined}
      disabled={!onpick}
      onmouseenter={() => onhover(square)}
      onmouseleave={() => onhover(undefined)}
      onclick={({ currentTarget }) => onpick?.(square, currentTarget.offsetWidth)}
    >
      <svg viewBox="-46 -46 92 92" aria-hidden="true">
        {#if seat !== undefined}
          <Mark {seat} fresh={square === fresh} />
        {:else if square === touched}
          <Mark seat={position.mover} fading />
        {:else if square === played}
          <g opacity="0.55" data-played><Mark seat={position.mover} /></g>
        {:else if square === suggestion}
          <circle class="dot" r="14" />
        {/if}
      </svg>
      {#if numbered === 'cells' && seat === undefined && ![suggestion, played, touched].includes(square)}<span
          class="digit"
          aria-hidden="true"
        >
          {cell}
        </span>{/if}
    </button>
  {/each}
  <svg class="over" viewBox="-42 -42 84 84" aria-hidden="true">
    {#if winner !== undefined}
      <Mark seat={winner} fresh={fresh !== undefined && boardOf(fresh) === board} />
    {/if}
  </svg>
  {#if numbered === 'board'}<span class="number" aria-hidden="true">{board}</span>{/if}
</div>

<style>
  .small {
    --cell: var(--felt-deep);
    --rule: #3b6a5f;
    position: relative;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: 1px;
    margin: 3%;
    border-radius: 8%;
    background: var(--rule);
  }

  .isLit {
    --cell: #276353;
    --rule: #6f9c8e;
  }

  .isLit,
  .isInLine {
    box-shadow:
      0 0 0 1px var(--felt-deep),
      0 0 0 max(3px, var(--side) / 130) var(--focus);
  }

  .isClosed {
    --rule: #1b443b;
  }

  .isDestination::after {
    content: '';
    position: absolute;
    inset: 1px;
    border: max(1.5px, var(--side) / 300) dashed var(--on-felt);
    border-radius: 7%;
    pointer-events: none;
  }

  button {
    position: relative;
    background: var(--cell);

    &:nth-of-type(1) {
      border-top-left-radius: 24%;
    }

    &:nth-of-type(3) {
      border-top-right-radius: 24%;
    }

    &:nth-of-type(7) {
      border-bottom-left-radius: 24%;
    }

    &:nth-of-type(9) {
      border-bottom-right-radius: 24%;
    }
  }

  .last {
    background: color-mix(in srgb, var(--cell), var(--on-felt) 24%);
  }

  @media not (pointer: coarse) {
    .isLit .free:enabled:hover {
      background: color-mix(in srgb, var(--cell), var(--on-felt) 12%);
    }

    .played {
      outline: max(2px, var(--side) / 260) dashed var(--on-felt);
      outline-offset: -3px;
    }

    .cursor {
      outline: max(2px, var(--side) / 220) solid var(--focus);
      outline-offset: calc(-1px - max(2px, var(--side) / 220));
    }
  }

  /* Or the next cells would cover its ring. */
  .cited {
    z-index: 1;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--focus);
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .isClosed button svg {
    opacity: 0.3;
  }

  .dot {
    fill: var(--focus);
  }

  .digit {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--on-felt-muted);
    font-size: max(var(--side) / 29, var(--least-text));
  }

  .number {
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    display: grid;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--focus);
    color: var(--card-ink);
    font-size: max(0.7rem, var(--side) / 38);
    font-weight: 700;
    line-height: 1;
    pointer-events: none;
  }

  /* A key's badge, which would lie on a cell. */
  @media (pointer: coarse) {
    .number {
      display: none;
    }
  }
</style>
