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
  import { plansFor } from './layout'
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
    notice: Snippet
    children: Snippet<[Shape]>
  }

  const { table, nearest, nameplates, latest, hands, swapping, ondraw, notice, children }: Props = $props()
  const count = $derived(nameplates.length)
  const flights = $derived(handFlights(table, latest))
</script>

<CardTable plans={plansFor(count)} {count} {nearest} near={children}>
  {#snippet place(seat, shape)}
    {const isTight = $derived(shape !== 'wide' && count > 4)}
    <SeatPlate
      {table}
      {seat}
      {nearest}
      {nameplates}
      {latest}
      {swapping}
      hand={isTight ? undefined : hands?.[seat]}
      form={isTight ? 'upright' : 'full'}
    />
  {/snippet}
  {#snippet middle()}
    <Piles {table} {latest} {ondraw} />
    <div class="notice">{@render notice()}</div>
  {/snippet}
  {#snippet above()}
    <Flights {flights}>
      {#snippet cargo({ cards })}<div class="flying"><Backs count={cards} taken={0} /></div>{/snippet}
    </Flights>
  {/snippet}
</CardTable>

<style>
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
</style>
