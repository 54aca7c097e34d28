<!-- The table as everyone sees it. What belongs to the nearest seat goes in as its children. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Seat } from '@core/contract/seats'
  import type { Card } from '@core/games/uno/rules/cards'
  import type { PublicState, UnoEvent } from '@core/games/uno/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import CardTable from '../shared/table/CardTable.svelte'
  import Flights from '../shared/table/Flights.svelte'
  import type { Shape } from '../shared/table/seating'
  import Backs from './Backs.svelte'
  import { handFlights } from './happenings'
  import { planFor } from './layout'
  import Piles from './Piles.svelte'
  import SeatPlate, { type Swapping } from './SeatPlate.svelte'

  interface Props {
    table: PublicState
    nearest: Seat
    nameplates: readonly Nameplate[]
    latest: readonly UnoEvent[]
    /** By seat, where they may be seen. */
    hands?: readonly (readonly Card[] | undefined)[]
    swapping?: Swapping
    ondraw?: () => void
    /** Goes under the piles. */
    notice: Snippet<[Shape]>
    children: Snippet<[Shape]>
  }

  const { table, nearest, nameplates, latest, hands, swapping, ondraw, notice, children }: Props = $props()
  const count = $derived(nameplates.length)
  const flights = $derived(handFlights(table, latest))
</script>

<CardTable plan={planFor(count)} {count} {nearest} near={children}>
  {#snippet place(seat, shape)}
    <SeatPlate
      {table}
      {seat}
      {nearest}
      {nameplates}
      {latest}
      {swapping}
      hand={hands?.[seat]}
      isBrief={shape !== 'wide'}
      isBare={shape === 'flat' || (shape === 'tall' && count > 4)}
    />
  {/snippet}
  {#snippet middle(shape)}
    <div class="centre">
      <Piles {table} {latest} {ondraw} isSmall={shape !== 'wide'} />
      <div class="notice">{@render notice(shape)}</div>
    </div>
  {/snippet}
  {#snippet above()}
    <Flights {flights}>
      {#snippet cargo({ cards })}<div class="flying"><Backs count={cards} taken={0} /></div>{/snippet}
    </Flights>
  {/snippet}
</CardTable>

<style>
  .centre {
    display: contents;
  }

  .notice {
    display: grid;
    flex: none;
    place-items: start center;
    width: 100%;
    height: 3.7em;
    margin-bottom: -0.3em;
  }

  .flying {
    position: relative;
    height: 2em;
    font-size: 1.5em;
  }

  :global(.phone) .notice {
    place-items: center;
    margin: 0;
  }

  :global(.flat) .notice {
    flex: 1 1 0;
    max-height: 5em;
    place-content: center;
    height: auto;
    min-height: 0;
    contain: size;
  }

  :global(.tall.crowded) .centre {
    display: grid;
    grid-template-columns: 12em minmax(0, 1fr);
    gap: 0.3em;
    align-items: center;
    width: 100%;

    .notice {
      height: 0;
      place-content: center;
    }
  }

  /* On a phone the score sheet takes the seats' room. A short one leaves enough to show the winning card. */
  :global(.room.phone:has(.tally)) {
    :global(:is([data-seats], .flat .piles, .crowded .piles)) {
      display: none;
    }

    .centre {
      display: contents;
    }

    .centre .notice {
      flex: none;
      height: auto;
      contain: none;
    }
  }
</style>
