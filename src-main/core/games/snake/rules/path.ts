/** A move is a path, written as straight runs so that a match keeps only the turns: `R3UL12`. */
import type { Direction } from './grid'

export type Path = string

export const PATH_PATTERN = /^(?:[URDL](?:[1-9]\d{0,3})?)+$/

export interface Stretch {
  direction: Direction
  count: number
}

export function runsOf(path: Path): Stretch[] {
  const stretches: Stretch[] = []
  for (let at = 0; at < path.length;) {
    const direction = path[at++] as Direction
    let count = 0
    // Digits sort before letters.
    while (at < path.length && path[at] <= '9') count = 10 * count + Number(path[at++])
    stretches.push({ direction, count: count || 1 })
  }
  return stretches
}

export function stepsOf(path: Path): Direction[] {
  return runsOf(path).flatMap(({ direction, count }) => Array<Direction>(count).fill(direction))
}

export function pathOf(steps: readonly Direction[]): Path {
  return steps.join('').replace(/(.)\1+/g, (run, direction: string) => direction + run.length)
}
