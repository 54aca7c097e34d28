<!-- Who has one of the snakes, how long it is, and the rounds that it has won. -->
<script lang="ts">
  import { duelWords } from '@core/games/snake/duel/messages'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../../state/profile.svelte'
  import Seat from '../../shared/table/Seat.svelte'

  interface Props {
    nameplate: Nameplate
    seat: number
    length: number
    wins: number
    rounds: number
    isWinner: boolean
  }

  const { nameplate, seat, length, wins, rounds, isWinner }: Props = $props()
  const words = $derived(duelWords(t))

  const MOST_PIPS = 5
</script>

<div class={['duellist', { isRival: seat === 1 }]} data-duellist={seat} data-wins={wins}>
  <Seat {nameplate} {isWinner}>
    <span class="line">
      <span
        class="length"
        role="img"
        aria-label="{words.snakes[seat]}, {words.length(length)}"
        title={words.length(length)}
      >
        {t.formats.number(length)}
      </span>
      <span
        class="rounds"
        role="img"
        aria-label={words.roundsWon(wins, rounds)}
        title={words.roundsWon(wins, rounds)}
      >
        {#if rounds > MOST_PIPS}{wins}/{rounds}{:else}
          {#each { length: rounds }, round (round)}<i class={{ isWon: round < wins }}></i>{/each}
        {/if}
      </span>
    </span>
  </Seat>
</div>

<style>
  .duellist {
    --skin: var(--snake);
    min-width: 0;
    font-size: 0.85rem;
  }

  .isRival {
    --skin: var(--rival);
  }

  .line,
  .rounds {
    display: flex;
    gap: 0.2em;
    align-items: center;
  }

  .length {
    min-width: 2.4em;
    margin-right: 0.25em;
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--skin);
    color: var(--card-ink);
    font-weight: 700;
    text-align: right;
  }

  .isRival .length {
    padding-left: 1.1em;
    background: var(--skin) radial-gradient(circle at 0.6em 50%, var(--rival-spot) 0.2em, transparent 0.24em);
  }

  i {
    width: 0.7em;
    height: 0.7em;
    border: 1px solid var(--on-felt-muted);
    border-radius: 50%;
  }

  .isWon {
    border-color: var(--focus-on-felt);
    background: var(--focus-on-felt);
  }
</style>
