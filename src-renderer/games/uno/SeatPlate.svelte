<script lang="ts" module>
  import type { Seat as SeatNumber } from '@core/contract/seats'

  /** While the player chooses whose hand to take. */
  export interface Swapping {
    target: SeatNumber | undefined
    choose: (seat: SeatNumber) => void
  }
</script>

<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake'
  import { unoWords } from '@core/games/uno/messages'
  import type { Card } from '@core/games/uno/rules/cards'
  import { isOnSameSide } from '@core/games/uno/rules/turn-order'
  import type { PublicState, UnoEvent } from '@core/games/uno/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import { t } from '../../state/profile.svelte'
  import Emblem from '../../ui/Emblem.svelte'
  import Key from '../../ui/Key.svelte'
  import Seat from '../shared/table/Seat.svelte'
  import Backs from './Backs.svelte'
  import { badgeOf } from './happenings'
  import { keyOfSeat } from './layout'
  import { cardsTaken } from './narrate'
  import OpenHand from './OpenHand.svelte'

  interface Props {
    table: PublicState
    seat: SeatNumber
    nearest: SeatNumber
    nameplates: readonly Nameplate[]
    latest: readonly UnoEvent[]
    /** The cards themselves, where they may be seen. */
    hand?: readonly Card[]
    /** Without its cards, which are on show elsewhere or have no room. */
    isBare?: boolean
    /** For a phone, where all that it says is on the plate. */
    isBrief?: boolean
    swapping?: Swapping
  }

  const { table, seat, nearest, nameplates, latest, hand, isBare, isBrief, swapping }: Props = $props()
  const { table: words, felt, score } = $derived(unoWords(t))

  const nameplate = $derived(nameplates[seat])
  const count = $derived(table.counts[seat])
  const hasEnded = $derived(table.phase === 'over' || table.phase === 'between')
  /** Asking round for a jump or a catch is too quick to follow, so the light stays on whoever played. */
  const lit = $derived(table.chance && table.mover !== nearest ? table.chance.player : table.mover)
  const isWinner = $derived(table.out.length > 0 && isOnSameSide(table, seat, table.out[0]))
  const badge = $derived(hasEnded ? undefined : badgeOf(table, latest, seat, isBrief))
  const partner = $derived(nameplates.find((_, other) => other !== seat && isOnSameSide(table, seat, other)))
  const held = $derived(count > 0 ? words.cards(count) : words.place(table.out.indexOf(seat) + 1))
  const isMatch = $derived(table.options.match === 'to-500')
</script>

<div class={['place', { isBrief, isTarget: swapping }]} role="group" aria-label={nameplate.name}>
  {#if isBare}
    <span class="spot" data-spot={seat === nearest ? undefined : seat}></span>
  {:else}
    <div class="cards" data-spot={seat}>
      {#if hand && count > 0}
        <OpenHand {hand} />
      {:else}
        <Backs {count} taken={cardsTaken(latest, seat)} />
      {/if}
    </div>
  {/if}
  <Seat {nameplate} isTurn={!hasEnded && lit === seat} {isWinner}>
    {#if isBrief && badge}{count} <em>{badge}</em>{:else}{isMatch && !isBrief
        ? score(table.points[seat])
        : held}{/if}
  </Seat>
  {#if isMatch && !isBare && !isBrief && count > 0}
    <b class="count" role="img" aria-label={held}>{count}</b>
  {/if}
  {#if partner}
    <span
      class={['partner', { ours: isOnSameSide(table, seat, nearest) }]}
      role="img"
      aria-label={felt.partner(partner.name)}
      title={felt.partner(partner.name)}
    >
      <Handshake size="1.1em" /><Emblem emblem={partner.emblem} size="1.3em" />
    </span>
  {/if}
  {#key badge}{#if badge && !isBrief}<em>{badge}</em>{/if}{/key}
  {#if swapping && count > 0}
    <button
      type="button"
      tabindex="-1"
      class={{ target: swapping.target === seat }}
      aria-label={felt.takeHand(nameplate.name)}
      onclick={() => swapping.choose(seat)}
      aria-keyshortcuts={keyOfSeat(seat)}
    >
      <Key name={keyOfSeat(seat)} />
    </button>
  {/if}
</div>

<style>
  .place {
    --seat-width: 10.2em;
    position: relative;
    flex: none;
  }

  .cards {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: end;
    width: var(--seat-width);
    height: 2.1em;
  }

  .spot {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  em,
  .count,
  .partner {
    position: absolute;
    z-index: 2;
    padding: 0.1em 0.5em;
    border: 1px solid var(--card-ink);
    border-radius: 1em;
    background: var(--card);
    color: var(--card-ink);
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }

  em {
    bottom: 2.75em;
    left: 50%;
    background: var(--uno-0);
    color: var(--card);
    font-style: normal;
    translate: -50%;
    rotate: -4deg;
    animation: pop 260ms cubic-bezier(0.2, 1.6, 0.5, 1);
  }

  .count {
    right: 0;
    bottom: 2.9em;
    font-size: 0.85em;
  }

  .partner {
    right: -0.4em;
    bottom: -0.55em;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.05em 0.05em 0.05em 0.3em;
    background: var(--felt-raised);
    color: var(--on-felt);
    font-size: 0.85em;
  }

  .ours {
    background: var(--card);
    color: var(--card-ink);
  }

  button {
    position: absolute;
    inset: 0 -0.15em -0.15em;
    z-index: 3;
    display: grid;
    place-content: start;
    padding: 0.2em;
    border: 0.12em dashed var(--focus);
    border-radius: 0.9em;
  }

  @media not (pointer: coarse) {
    button:hover,
    .target {
      border: 0.25em solid var(--focus);
    }
  }

  .isBrief {
    --seat-width: 100%;
    --open-card: 1.6em;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;

    .cards {
      height: 1.7em;
    }

    em {
      position: static;
      padding: 0 0.4em;
      border: 0;
    }

    .partner {
      top: 0;
      right: 0;
      bottom: auto;
      font-size: 1em;
    }

    &:has(.spot) .partner {
      top: auto;
      bottom: -0.2em;
    }

    button {
      inset: 0;
      border: 0.2em solid var(--focus);
    }
  }

  .isBrief.isTarget {
    min-height: 44px;
  }

  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
