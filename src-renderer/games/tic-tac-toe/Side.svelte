<!-- One player: their seat, their mark and their wins so far. -->
<script lang="ts">
  import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
  import { MARKS } from '@core/games/tic-tac-toe/sides'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import Seat from '../shared/table/Seat.svelte'
  import Mark from './Mark.svelte'

  interface Props {
    seat: number
    nameplate: Nameplate
    wins: number | undefined
    showsStyle: boolean
    isTurn: boolean
    isWinner: boolean
  }

  const { seat, nameplate, wins, showsStyle, isTurn, isWinner }: Props = $props()
</script>

<div role="group" aria-label={nameplate.name} style:grid-area={seat === 0 ? 'cross' : 'ring'}>
  <Seat {nameplate} {isTurn} {isWinner} {showsStyle}>
    <span>
      <svg viewBox="-46 -46 92 92" role="img" aria-label={MARKS[seat]}><Mark {seat} /></svg>
      {#if wins !== undefined}{ticTacToeWords(t).wins(wins)}{/if}
    </span>
  </Seat>
</div>

<style>
  div {
    min-width: 0;
  }

  span {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  svg {
    width: 1.35em;
    border-radius: 0.3em;
    background: var(--felt-deep);
  }

  :global(.phone) div :global(p) {
    display: none;
  }

  @container ((height < 30rem) and (aspect-ratio < 1.45)) or (width < 30rem) {
    div :global(p) {
      display: none;
    }
  }
</style>
