<script lang="ts">
  import { untrack } from 'svelte'
  import { SPECTATOR } from '@core/contract/seats'
  import { CELLS, cellsOf, completeLines, holds } from '@core/games/tic-tac-toe/grid'
  import { ultimateWords } from '@core/games/tic-tac-toe/ultimate/messages'
  import {
    after,
    boardOf,
    cellOf,
    legalSquares,
    squareAt,
    winnerOf,
    type Board,
    type Square,
  } from '@core/games/tic-tac-toe/ultimate/position'
  import type { Ultimate } from '@core/games/tic-tac-toe/ultimate/rules'
  import { ANY_LETTER, useKeys } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import { touchScreen } from '../../../ui/device'
  import type { BoardProps } from '../../contract'
  import { KEYPAD } from '../cells'
  import Table from '../Table.svelte'
  import Tray from '../Tray.svelte'
  import { ultimateKeys } from './keys'
  import SmallBoard from './SmallBoard.svelte'
  import { besideSquare, boardLabel, onlyBoard, squareLabel, startingSquare } from './squares'

  const { position: shown, seating, highlights, controls }: BoardProps<Ultimate> = $props()
  const { view, seat, turn, latest } = $derived(shown)
  const { suggestion, played } = $derived(highlights)
  const { live, can, play, refuse, act } = $derived(controls)
  const active = $derived(controls.can.move === true)
  const cited = $derived((highlights.cited ?? []) as number[])

  const words = $derived(ultimateWords(t))
  const keys = $derived(ultimateKeys())
  const { position } = $derived(view)
  const playing = $derived(live && seat !== SPECTATOR && turn !== undefined)
  const lines = $derived(position.won.flatMap(completeLines))
  const sentTo = $derived(onlyBoard(position))

  /** The board in which a digit picks a cell. Until there is one, a digit picks the board. */
  let chosen = $derived(onlyBoard(position))
  let cursor = $derived(suggestion ?? startingSquare(position))
  let hovered = $state<Square>()
  /** In pixels. In a smaller cell a finger may miss, so a tap chooses and a second confirms. */
  const SURE_CELL = 40
  let touched = $derived<Square | undefined>(void position)
  /** Typed on a computer's turn, when it is not yet known what they pick. */
  let early: number[] = []

  /** Where the move that is pointed at would send the other side. */
  const destinations = $derived.by(() => {
    const legal = legalSquares(position)
    const pointed = (touchScreen.current ? [touched, suggestion] : [hovered, cursor]).find(
      (square) => square && legal.includes(square),
    )
    return active && pointed ? cellsOf(after(position, pointed).playable) : []
  })

  function pick(square: Square, pixels: number): void {
    const needsConfirming = touchScreen.current && pixels < SURE_CELL && square !== touched
    if (needsConfirming && active && legalSquares(position).includes(square)) touched = square
    else if (!needsConfirming || active || !can.premove) void play(square)
  }

  function chooseBoard(board: Board): void {
    if (!holds(position.playable, board)) return refuse(words.closed(board))
    chosen = board
    cursor = startingSquare(position, board)
    announce(boardLabel(position, board))
  }

  function type(digit: number): void {
    if (digit === 0) return refuse(words.noSuchCell)
    if (!active && can.premove) {
      early.push(digit)
      return act('hurry')
    }
    if (!chosen) return chooseBoard(digit)
    void play(squareAt(chosen, digit)).then((isTaken) => {
      if (!isTaken && shown.lesson) chosen = sentTo
    })
  }

  function moveCursor(arrow: string): void {
    cursor = besideSquare(cursor, arrow)
    chosen = sentTo
    hovered = undefined
    announce(squareLabel(position, boardOf(cursor), cellOf(cursor)))
  }

  $effect(() => {
    if (!active) return
    untrack(() => {
      // As many as make one move, and none if the turn came back by an undo.
      const digits = latest.length > 0 ? early.slice(sentTo ? -1 : -2) : []
      early = []
      digits.forEach(type)
    })
  })

  useKeys(() =>
    playing
      ? [
          { ...(chosen ? keys.number : keys.board), run: (digit) => type(Number(digit)) },
          { ...keys.keypad, run: (key) => type(KEYPAD.indexOf(key) + 1) },
          chosen !== sentTo && { ...keys.otherBoard, run: () => (chosen = undefined) },
          { ...keys.move, run: moveCursor },
          { ...keys.mark, run: () => (active ? play(cursor) : act('hurry')) },
          { keys: [ANY_LETTER], run: () => refuse(words.noSuchCell) },
        ]
      : [],
  )
</script>

<Table
  game="ultimate"
  isDense
  options={{}}
  board={{ position: shown, seating }}
  {live}
  winner={winnerOf(position)}
  note={touched ? words.tapAgain : sentTo ? words.inBoard(sentTo) : words.anyBoard}
>
  <Tray {lines} isFresh={latest.length > 0}>
    {#each CELLS as board (board)}
      <SmallBoard
        {view}
        {board}
        {suggestion}
        {played}
        {cited}
        fresh={latest.at(-1)?.square}
        cursor={playing && active ? cursor : undefined}
        numbered={active && holds(position.playable, board)
          ? chosen
            ? chosen === board && 'cells'
            : 'board'
          : false}
        isDestination={destinations.includes(board)}
        isInLine={lines.flat().includes(board)}
        {touched}
        onpick={playing ? pick : undefined}
        onhover={(square) => (hovered = square)}
      />
    {/each}
  </Tray>
</Table>
