<!-- A player's seat and chips, with the button, and their place and winnings once the hand, or the match, is over. -->
<script lang="ts">
  import { pokerWords } from '@core/games/poker/messages'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import Seat from '../shared/table/Seat.svelte'

  interface Props {
    seat: number
    nameplate: Nameplate
    chips: number
    /** Whether the chips are a running score, which has a sign. */
    isScore?: boolean
    net: number
    place: number | undefined
    /** Whether that place is in the match, and not in the hand. */
    isFinal: boolean
    isTurn: boolean
    isWinner: boolean
    isAway: boolean
    hasButton: boolean
  }

  const { seat, nameplate, chips, isScore, net, place, isFinal, isTurn, isWinner, isAway, hasButton }: Props =
    $props()
  const words = $derived(pokerWords(t).table)
  const figure = $derived(isScore ? t.formats.signed(chips) : t.formats.number(chips))
  const change = $derived(net === 0 ? '' : t.formats.signed(net))
  /** The characters that a plate on a phone has room for. */
  const ROOM = 9
</script>

<div class="plate" data-spot="seat {seat}">
  {#if place}
    <span class="disc place" role="img" aria-label={(isFinal ? words.standing : words.place)(place)}>
      {place}
    </span>
  {/if}
  <Seat {nameplate} {isTurn} {isWinner} isAway={isAway && !isWinner}>
    <span aria-hidden="true" class={{ isSpare: (figure + change).length > ROOM }}>{figure}</span>
    <span class="spoken">{words.chips(chips)}</span>
    {#if change}<span class={['net', { gain: net > 0 }]}>{change}</span>{/if}
  </Seat>
  {#if hasButton}
    <span class="disc button" role="img" aria-label={words.button}>{words.buttonLetter}</span>
  {/if}
</div>

<style>
  .plate {
    --seat-width: 10.4em;
    position: relative;
    z-index: 1;
  }

  .disc {
    position: absolute;
    right: -0.3em;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 1px solid var(--felt-deep);
    border-radius: 50%;
    font-size: max(0.82em, var(--least-text));
    font-weight: 700;
    line-height: 1;
  }

  .place {
    top: -0.6em;
    background: var(--felt-raised);
  }

  .button {
    bottom: -0.4em;
    background: var(--card);
    box-shadow: 0 0.15em 0 #a9a08b;
    color: var(--card-ink);
  }

  .net {
    margin-left: 0.2em;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--felt-raised);
    color: var(--on-felt);
  }

  .gain {
    background: var(--suit-green);
    color: var(--card);
    font-weight: 700;
  }

  /* The figures give the place, and the button lies on the emblem, clear of the name. */
  :global(.phone) {
    .plate {
      --seat-width: 100%;
      width: 100%;
    }

    :is(.place, .isSpare) {
      display: none;
    }

    .button {
      right: auto;
      bottom: -0.3em;
      left: -0.2em;
      width: 1.3em;
      height: 1.3em;
    }

    .net {
      margin: 0;
      padding: 0 0.25em;
    }
  }
</style>
