<!-- A game's puzzles: those of its own kind, or else those of its book. With `date`, that day's task. -->
<script lang="ts">
  import type { GameId } from '@core/games'
  import { GAME_UIS } from '../../games'
  import type { PuzzleStage } from '../../games/contract'
  import { request } from '../../state/bridge'
  import { useCommands } from '../../state/commands.svelte'
  import { holdKeysDuring } from '../../state/held-keys'
  import { warnOf } from '../../state/notices.svelte'
  import CoachCard from '../../table/CoachCard.svelte'
  import SeatNotes from '../../table/SeatNotes.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import { goBack } from '../navigation.svelte'
  import TableStage from '../table/TableStage.svelte'
  import { clientFor } from '../table/tables.svelte'
  import ExerciseScreen from './ExerciseScreen.svelte'

  const { game, date }: { game: GameId; date?: string } = $props()
  const { loadPuzzles } = $derived(GAME_UIS[game])
  let table = $state.raw<TableClient>()

  async function open(progress: unknown): Promise<void> {
    const opening = request('practice:ownPuzzle', { game, progress })
    await holdKeysDuring(opening.then(({ frame }) => (table = clientFor(frame)), warnOf))
  }

  useCommands(() => ({ hint: table?.frame.can.hint && (() => table?.hint()) }))
</script>

{#snippet stage({ result, ...heading }: PuzzleStage)}
  {#key table}
    {#if table}
      <TableStage {table} {...heading}>
        {#if table.frame.outcome}
          {@render result()}
        {:else}
          <CoachCard hints={table.hints} />
          <SeatNotes {table} />
        {/if}
      </TableStage>
    {/if}
  {/key}
{/snippet}

{#if loadPuzzles}
  {#await loadPuzzles() then Puzzles}
    <Puzzles frame={table?.frame} {open} {stage} onback={goBack} />
  {/await}
{:else}
  <ExerciseScreen {game} {date} />
{/if}
