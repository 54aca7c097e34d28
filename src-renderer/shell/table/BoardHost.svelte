<!-- Hands a position to a game's board. Without a `table` it is only looked at. -->
<script lang="ts">
  import type { GameUi } from '../../games/contract'
  import { companyOf, type Position } from './position'
  import type { Table } from './table.svelte'

  interface Props {
    ui: GameUi
    position: Position
    table?: Table
    revealed: unknown
    suggestion: unknown
  }

  const { ui, position, table, revealed, suggestion }: Props = $props()

  // One by one, so that a board hears only of what has changed.
  const { view, seat, turn, latest } = $derived(position)
  const { game, seats } = $derived(position.match)
  const { names } = $derived(companyOf({ game, seats }))
  const live = $derived(table !== undefined)
  const active = $derived(table?.isPersonsTurn ?? false)
</script>

<ui.Board
  {view}
  {seat}
  {turn}
  {latest}
  {seats}
  {names}
  {live}
  {active}
  {revealed}
  {suggestion}
  play={(move) => table?.play(move) ?? false}
  refuse={(message) => table?.refuse(message)}
  hurry={() => table?.hurry()}
  planned={table?.planned?.move}
  proceed={() => table?.proceed()}
/>
