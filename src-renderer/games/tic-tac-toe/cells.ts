import type { Cell } from '@core/games/tic-tac-toe/grid'
import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
import { resultOf, vanishingCell } from '@core/games/tic-tac-toe/position'
import { seatAt, type State } from '@core/games/tic-tac-toe/rules'
import { MARKS } from '@core/games/tic-tac-toe/sides'
import { t } from '../../state/profile.svelte'

/** The keypad has 7 at the top left, where the grid has 1. */
export const KEYPAD = [7, 8, 9, 4, 5, 6, 1, 2, 3].map((digit) => `Numpad${digit}`)

export const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
}

const columnOf = (cell: Cell): number => (cell - 1) % 3
const rowOf = (cell: Cell): number => Math.floor((cell - 1) / 3)

/** The cell that an arrow key leads to, round the edges. */
export function beside(cell: Cell, arrow: string): Cell {
  const [across, down] = ARROWS[arrow]
  return 1 + ((columnOf(cell) + across + 3) % 3) + 3 * ((rowOf(cell) + down + 3) % 3)
}

/** On a grid 300 wide. */
export function centreOf(cell: Cell): { x: number; y: number } {
  return { x: 50 + 100 * columnOf(cell), y: 50 + 100 * rowOf(cell) }
}

/** From a little before a line's first cell to a little past its last, on the same grid. */
export function strikePath([first, , last]: readonly Cell[]): string {
  const [from, to] = [centreOf(first), centreOf(last)]
  const [dx, dy] = [0.17 * (to.x - from.x), 0.17 * (to.y - from.y)]
  return `M${from.x - dx} ${from.y - dy} ${to.x + dx} ${to.y + dy}`
}

/** Each side's mark that its next move removes, the mover's first. */
export function fadingCells(state: State): (Cell | undefined)[] {
  return resultOf(state) ? [] : [vanishingCell(state), vanishingCell(state, 1)]
}

export function cellLabel(state: State, cell: Cell): string {
  const words = ticTacToeWords(t)
  const seat = seatAt(state, cell)
  if (seat === undefined) return words.freeCell(cell)
  return (fadingCells(state).includes(cell) ? words.fadingCell : words.takenCell)(cell, MARKS[seat])
}
