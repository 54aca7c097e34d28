<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { standingOf } from '@core/games/poker/rules/standings'
  import type { View } from '@core/games/poker/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import ChipPlate from './ChipPlate.svelte'
  import { bestSeats } from './narrate'

  const { view, seat, nameplate }: { view: View; seat: Seat; nameplate: Nameplate } = $props()

  const { chips, status } = $derived(view.players[seat])
  const isOver = $derived(view.phase === 'over')
  const place = $derived(
    isOver ? standingOf(view, seat) : view.result?.shown.find((hand) => hand.seat === seat)?.place,
  )
</script>

<ChipPlate
  {seat}
  {nameplate}
  {chips}
  isScore={view.options.mode === 'showdown'}
  net={view.result?.net[seat] ?? 0}
  {place}
  isFinal={isOver}
  isTurn={!view.result && view.turn === seat}
  isWinner={isOver ? place === 1 : view.result !== null && bestSeats(view.result).includes(seat)}
  isAway={status !== 'in'}
  hasButton={view.button === seat}
/>
