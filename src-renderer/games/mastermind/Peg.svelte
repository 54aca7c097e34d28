<script lang="ts">
  import { MARKS, type Pegs } from '@core/games/mastermind/rules/pegs'
  import type { PieceProps } from '../shared/code-game/skin'

  const { symbol, feedback, position = 0 }: PieceProps<Pegs> = $props()
  const mark = $derived(feedback?.marks?.[position] ?? MARKS.none)

  const DARK_COLOURS = '1460'
</script>

<span class={{ dark: DARK_COLOURS.includes(symbol) }} style:background-color="var(--peg-{symbol})">
  {symbol}{#if mark !== MARKS.none}<i class={{ exact: mark === MARKS.exact }}></i>{/if}
</span>

<style>
  span {
    --peg-edge: light-dark(#00000033, #ffffff40);
    position: relative;
    display: grid;
    place-items: center;
    width: calc(0.82 * var(--unit));
    height: calc(0.82 * var(--unit));
    border-radius: 50%;
    box-shadow:
      inset 0 0.1em 0.12em #ffffff80,
      inset 0 -0.16em 0.2em #00000047,
      0 0 0 1px var(--peg-edge),
      0 0.12em 0.18em #00000066;
    color: var(--peg-dark-digit);
    font-size: max(0.41 * var(--unit), var(--least-text));
    font-weight: 700;
    line-height: 1;
    forced-color-adjust: none;
  }

  i {
    position: absolute;
    right: -14%;
    bottom: -8%;
    width: 44%;
    height: 44%;
    border-radius: 50%;
    background: var(--pin-misplaced);
    box-shadow: 0 0 0 1.5px var(--pin-exact);
  }

  .exact {
    background: var(--pin-exact);
    box-shadow: 0 0 0 1.5px var(--pin-misplaced);
  }

  .dark {
    color: var(--peg-light-digit);
  }
</style>
