/**
 * The snake on its board: all that a player can see, and how one step changes it.
 *
 * There is no list of segments. Each cell remembers the step at which the head last entered it, and is
 * part of the snake while that was fewer than `length` steps ago. So a step takes constant time, the tail
 * follows by itself, and it is plain when any cell will be free.
 */
import { neighbour, OPPOSITE, WALL, type Cell, type Direction, type Grid } from './grid'

export interface Pit extends Grid {
  /** By cell; -1 if never. */
  enteredAt: number[]
  steps: number
  length: number
  head: Cell
  /** `null` before the first step. After a crash, the way that it was trying to go. */
  heading: Direction | null
  /** `null` from when one is eaten until the next is placed. */
  fruit: Cell | null
  ending: 'wall' | 'body' | 'filled' | null
}

export function copyPit(pit: Pit): Pit {
  const { width, height, wrap, enteredAt, steps, length, head, heading, fruit, ending } = pit
  return { width, height, wrap, enteredAt: enteredAt.slice(), steps, length, head, heading, fruit, ending }
}

export function scoreOf({ length }: Pit): number {
  return length - 1
}

export function hasCrashed({ ending }: Pit): boolean {
  return ending === 'wall' || ending === 'body'
}

/** In how many steps the tail leaves a cell, if nothing is eaten: 1 for its own cell, 0 or less if free. */
export function freeIn({ enteredAt, steps, length }: Pit, cell: Cell): number {
  return enteredAt[cell] + length - steps
}

/** From the head to the tail. */
export function bodyOf(pit: Pit): Cell[] {
  const body = Array<Cell>(pit.length)
  for (let cell = 0; cell < pit.enteredAt.length; cell++) {
    if (freeIn(pit, cell) > 0) body[pit.steps - pit.enteredAt[cell]] = cell
  }
  return body
}

export function isReversal({ length, heading }: Pit, direction: Direction): boolean {
  return length > 1 && heading === OPPOSITE[direction]
}

/** One step, in place. The tail moves first, so the head may take the cell that it leaves. */
export function advance(pit: Pit, direction: Direction): void {
  const cell = neighbour(pit, pit.head, direction)
  pit.heading = direction
  if (cell === WALL || freeIn(pit, cell) > 1) {
    pit.ending = cell === WALL ? 'wall' : 'body'
    return
  }
  pit.head = cell
  pit.enteredAt[cell] = ++pit.steps
  if (cell !== pit.fruit) return
  pit.fruit = null
  if (++pit.length === pit.enteredAt.length) pit.ending = 'filled'
}

/** A copy, some steps on. */
export function pitAfter(pit: Pit, steps: readonly Direction[]): Pit {
  const later = copyPit(pit)
  for (const direction of steps) advance(later, direction)
  return later
}
