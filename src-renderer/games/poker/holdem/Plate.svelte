<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { isStreet } from '@core/games/poker/holdem/rules/betting'
  import { netOf, standingOf } from '@core/games/poker/holdem/rules/standings'
  import type { View } from '@core/games/poker/holdem/rules/types'
  import type { Nameplate } from '@core/seating/nameplates'
  import ChipPlate from '../ChipPlate.svelte'

  const { view, seat, nameplate }: { view: View; seat: Seat; nameplate: Nameplate } = $props()

  const player = $derived(view.players[seat])
  const { result, phase } = $derived(view)
  const isOver = $derived(phase === 'over')
  const place = $derived(isOver && view.handNumber > 1 ? standingOf(view, seat) : undefined)
  const isWinner = $derived(place ? place === 1 : (result?.pots[0].winners.includes(seat) ?? false))
</script>

<ChipPlate
  {seat}
  {nameplate}
  chips={player.chips}
  net={isOver && view.options.mode === 'cash' ? netOf(player) : (result?.net[seat] ?? 0)}
  {place}
  isFinal
  isTurn={isStreet(phase) && view.turn === seat}
  {isWinner}
  isAway={player.status !== 'in'}
  hasButton={view.button === seat}
/>
