import { neighbour, type Cell, type Grid } from '../rules/grid'
import { stepsOf, type Path } from '../rules/path'

/** Its column and its row, from 0. */
export type Place = readonly [x: number, y: number]

/** A snake as it lies: where its tail is, and the way from there to its head. */
export type Lie = readonly [tail: Place, path: Path]

export const cellAt = ({ width }: Pick<Grid, 'width'>, [x, y]: Place): Cell => y * width + x

/** Those that a path passes, beginning with the one that it starts from. */
export function cellsAlong(grid: Grid, start: Cell, path: Path): Cell[] {
  const cells = [start]
  for (const direction of stepsOf(path)) cells.push(neighbour(grid, cells[cells.length - 1], direction))
  return cells
}
