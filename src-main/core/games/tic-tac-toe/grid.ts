/** The grid's geometry. One side's marks are a bit set, which makes a position a small number. */

/** From 1 to 9, in reading order. */
export type Cell = number
/** Bit `cell` is set for each cell that is held. */
export type Marks = number

export const CELLS: readonly Cell[] = [1, 2, 3, 4, 5, 6, 7, 8, 9]

const LINES: readonly (readonly Cell[])[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
]

export function withCell(marks: Marks, cell: Cell): Marks {
  return marks | (1 << cell)
}

function holds(marks: Marks, cell: Cell): boolean {
  return withCell(marks, cell) === marks
}

/** A position, from the side of whoever is to move. */
export interface Sides {
  mine: Marks
  theirs: Marks
}

export function swapped({ mine, theirs }: Sides): Sides {
  return { mine: theirs, theirs: mine }
}

/** The position that a move leaves to the other side. */
export function after({ mine, theirs }: Sides, cell: Cell): Sides {
  return { mine: theirs, theirs: withCell(mine, cell) }
}

export function freeCells({ mine, theirs }: Sides): Cell[] {
  return CELLS.filter((cell) => !holds(mine | theirs, cell))
}

/** The last mark of a game can complete two at once. */
export function completeLines(marks: Marks): Cell[][] {
  return LINES.filter((line) => line.every((cell) => holds(marks, cell))).map((line) => [...line])
}

export function hasLine(marks: Marks): boolean {
  return LINES.some((line) => line.every((cell) => holds(marks, cell)))
}

/** Where the mover wins at once. */
export function winningCells(sides: Sides): Cell[] {
  return freeCells(sides).filter((cell) => hasLine(withCell(sides.mine, cell)))
}

/** Where the mover would threaten to win next, after playing `cell`. Two or more are a fork. */
export function threatsAfter(sides: Sides, cell: Cell): Cell[] {
  return winningCells(swapped(after(sides, cell)))
}
