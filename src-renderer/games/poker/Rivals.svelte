<!-- Every seat but the player's own. -->
<script lang="ts">
  import { leadingSeat } from '@core/contract/seats'
  import { gameById, type GameId } from '@core/games'
  import { t } from '../../state/profile.svelte'
  import Lineup from '../../ui/Lineup.svelte'

  const { game, seats, onchange }: { game: GameId; seats: string[]; onchange: (seats: string[]) => void } =
    $props()
  const own = $derived(leadingSeat(seats))
  const { min, max } = $derived(gameById(game).seatRange)
</script>

<Lineup
  {game}
  label={t.table.opponents}
  players={seats.toSpliced(own, 1)}
  offersPeople
  min={min - 1}
  max={max - 1}
  onchange={(rivals) => onchange(rivals.toSpliced(own, 0, seats[own]))}
/>
