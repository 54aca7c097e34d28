<!-- Hands a frame to a game's board. Without a `table` it is only looked at. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { isHuman, PERSON, type Seat } from '@core/contract/seats'
  import type { Frame } from '@core/match/referee'
  import type { GameUi } from '../games/contract'
  import { headline, seatingOf } from './narration'
  import type { TableClient } from './table-client.svelte'

  interface Props {
    ui: GameUi
    frame: Frame
    latest: readonly unknown[]
    table?: TableClient
    revealed: unknown
    suggestion: unknown
    isRecord?: boolean
  }

  const props: Props = $props()
  const { ui, frame, latest, revealed, suggestion, isRecord = false } = $derived(props)
  // Held on to, since what a board keeps may call on the table after this host is gone.
  const table = untrack(() => props.table)

  // One by one, so that a board hears only of what has changed.
  const { view, seat, turn } = $derived(frame)
  const { game, seats, people } = untrack(() => frame)
  const { names, sitters } = $derived(seatingOf({ game, seats, people }))
  /** A screen that is nobody's own cheers for any person. */
  const isCheered = (at: Seat): boolean =>
    seats.includes(PERSON) ? seats[at] === PERSON : isHuman(seats[at])
  const finale = $derived(
    frame.outcome && {
      headline: headline(frame, frame.outcome),
      isWon: isRecord || frame.outcome.results.some((result, at) => result === 'win' && isCheered(at)),
      isRecord,
      isFresh: latest.length > 0,
    },
  )
  const live = table !== undefined
  const planned = $derived(table?.frame.planned)
  const active = $derived(table?.isPersonsTurn ?? false)
</script>

<ui.Board
  {view}
  {seat}
  {turn}
  {latest}
  {seats}
  {names}
  {sitters}
  {finale}
  {live}
  {active}
  {revealed}
  {suggestion}
  cited={table?.hints.argued?.cited}
  notes={table?.frame.notes}
  masked={table?.frame.isShared}
  play={(move) => table?.play(move) ?? Promise.resolve(false)}
  refuse={(message) => table?.refuse(message)}
  hurry={() => table?.hurry()}
  keep={(about, make) => untrack(() => (table ? table.keep(about, make) : make()))}
  {planned}
  proceed={() => table?.proceed()}
/>
