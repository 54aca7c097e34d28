<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import type { Card } from '@core/games/poker/cards/card'
  import { pokerWords } from '@core/games/poker/messages'
  import { evaluate } from '@core/games/poker/model/evaluators'
  import { HAND_SIZE } from '@core/games/poker/model/hand-rank'
  import type { View } from '@core/games/poker/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import { travel } from '../shared/table/travel'
  import PlayingCard from './deck/PlayingCard.svelte'
  import Plate from './Plate.svelte'
  import { cardsThatCount } from './showing'
  import Status from './Status.svelte'

  interface Props {
    view: View
    seat: Seat
    nameplate: Nameplate
    /** The hand, where it is on show though the player could not know it. */
    secret: Card[] | undefined
    /** Whether new cards are seen to arrive. */
    isMoving: boolean
    /** Whether there is room for the rank of a hand alone. */
    isBrief: boolean
  }

  const { view, seat, nameplate, secret, isMoving, isBrief }: Props = $props()

  const words = $derived(pokerWords(t))
  const { status, drew } = $derived(view.players[seat])
  const cards = $derived(view.result?.shown.find((hand) => hand.seat === seat)?.cards ?? secret)
  const counting = $derived(cardsThatCount(view.result, seat))
  const size = $derived(cards?.length ?? (status === 'in' ? HAND_SIZE : 0))
  /** A key changes when its card is replaced, which sets it moving. */
  const keys = $derived(
    Array.from({ length: size }, (_, at) => `${view.handNumber} ${at} ${at >= size - (drew ?? 0)}`),
  )
</script>

<section aria-label={nameplate.name} class={{ away: status !== 'in' }}>
  <Plate {view} {seat} {nameplate} />
  <div
    class={['fan', { isShown: cards }]}
    role={size > 0 ? 'img' : undefined}
    aria-label={size > 0 ? (cards?.map(words.cardName).join(', ') ?? words.table.faceDown) : undefined}
  >
    {#each keys as key, at (key)}
      {const card = $derived(cards?.[at])}
      <div
        class={['slot', { hidden: card === undefined }]}
        style:--offset={at - 2}
        in:travel={{ from: isMoving ? 'pot' : undefined, order: at }}
      >
        <PlayingCard {card} fanned muted={card !== undefined && counting?.includes(card) === false} />
      </div>
    {/each}
  </div>
  <div class="under">
    {#if counting && cards}
      {const value = $derived(evaluate(cards))}
      <p>{isBrief ? words.ranks[value.rank] : words.handName(value)}</p>
    {:else}
      <Status {view} {seat} />
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    width: 10.6em;
  }

  .fan {
    position: relative;
    width: 100%;
    height: 4.5em;
  }

  .away .fan {
    opacity: 0.7;
  }

  /* Hands are held close, and spread as they are shown. */
  .slot {
    position: absolute;
    top: 0.35em;
    left: calc(50% - 1.45em);
    width: 2.9em;
    border-radius: 0.25em;
    box-shadow: 0 0.1em 0.25em #00000066;
    translate: calc(var(--offset) * 1.9em);
    transition:
      translate var(--travel-ms),
      rotate var(--travel-ms);
  }

  .hidden {
    translate: calc(var(--offset) * 1em) calc(-0.5em - var(--offset) * var(--offset) * 0.12em);
    rotate: calc(var(--offset) * -8deg);
  }

  .under {
    height: 2.25em;
    text-shadow: 0 0 0.3em var(--room);
  }

  :global(.wide) :is(.fan, .under) {
    position: relative;
    left: calc(var(--inwards, 0em) * 1.6);
  }

  .away:not(:has(.slot)) .under {
    color: var(--on-felt-muted);
    translate: 0 -3.6em;
  }

  p {
    font-size: max(0.92em, var(--least-text));
    font-weight: 550;
    line-height: 1.2;
    text-align: center;
  }

  :global(.phone) {
    section {
      grid-template-columns: 100%;
      width: auto;
    }

    .fan {
      height: 1.3em;
    }

    .isShown {
      height: 3.15em;
    }

    .slot {
      top: 0.15em;
      left: calc(50% - 1.07em);
      width: 2.14em;
      translate: calc(var(--offset) * 1.5em);
    }

    .hidden {
      translate: calc(var(--offset) * 0.8em) calc(-2em - var(--offset) * var(--offset) * 0.1em);
    }

    .under {
      height: auto;
      min-height: 2.4em;
    }

    .isShown + .under {
      min-height: 0;
    }

    .away:not(:has(.slot)) .under {
      translate: none;
    }
  }

  /* Cards that are face down tell nothing, so they are the first to go. */
  :global(:is(.flat, .tall.crowded)) .fan:not(.isShown) {
    height: 0.1em;

    .slot {
      visibility: hidden;
    }
  }
</style>
