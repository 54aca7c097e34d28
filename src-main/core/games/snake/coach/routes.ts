/**
 * Where a snake can go, and whether it can live.
 *
 * A snake is safe once its head is on its own trail: the trail and the way to it form a loop no shorter
 * than the snake, which it can follow for ever. Fruit that has yet to appear is left out of account.
 */
import { DIRECTIONS, neighbour, WALL, type Cell, type Direction } from '../grid'
import { freeIn, hasCrashed, isReversal, pitAfter, type Pit } from '../pit'

/** How many positions a search for a way out may look at. */
const PATIENCE = 20_000

export function legalSteps(pit: Pit): Direction[] {
  return DIRECTIONS.filter((direction) => !isReversal(pit, direction))
}

interface Flood {
  /** The cells that were reached, nearest first, without the head's. */
  reached: Cell[]
  /** The way to the first goal that was reached. */
  route?: Direction[]
}

/** Spreads out from the head, through cells that are free by the time that it gets there. */
function flood(pit: Pit, isGoal: (cell: Cell) => boolean): Flood {
  const ways = new Map<Cell, { from: Cell; direction: Direction; taken: number; tailMoves: number }>()
  const queue = [pit.head]
  for (const from of queue) {
    const { taken, tailMoves } = ways.get(from) ?? { taken: 0, tailMoves: 0 }
    for (const direction of taken === 0 ? legalSteps(pit) : DIRECTIONS) {
      const cell = neighbour(pit, from, direction)
      if (cell === WALL || ways.has(cell) || freeIn(pit, cell) > tailMoves + 1) continue
      const goal = isGoal(cell)
      if (cell === pit.head && !goal) continue
      if (goal) {
        const route = [direction]
        for (let way = ways.get(from); way; way = ways.get(way.from)) route.unshift(way.direction)
        return { reached: queue.slice(1), route }
      }
      ways.set(cell, {
        from,
        direction,
        taken: taken + 1,
        tailMoves: tailMoves + (cell === pit.fruit ? 0 : 1),
      })
      queue.push(cell)
    }
  }
  return { reached: queue.slice(1) }
}

/** How many free cells the head can get to. */
export function roomOf(pit: Pit): number {
  return pit.ending ? 0 : flood(pit, () => false).reached.filter((cell) => freeIn(pit, cell) <= 0).length
}

/** Whether the tail could open a pocket before the snake had used up every cell of it. */
function mayOpen(pit: Pit, pocket: readonly Cell[]): boolean {
  return pocket.some((cell) =>
    DIRECTIONS.some((direction) => {
      const beside = neighbour(pit, cell, direction)
      return beside !== WALL && freeIn(pit, beside) > 0 && freeIn(pit, beside) <= pocket.length + 1
    }),
  )
}

function openSides(pit: Pit): number {
  return DIRECTIONS.map((direction) => neighbour(pit, pit.head, direction)).filter(
    (cell) => cell !== WALL && freeIn(pit, cell) <= 0,
  ).length
}

/** The steps to safety; or `doomed` if there are none; or `unknown` if the search gave up. */
export type Escape = Direction[] | 'doomed' | 'unknown'

export function findEscape(start: Pit): Escape {
  let patience = PATIENCE

  function search(pit: Pit): Escape {
    if (pit.ending) return hasCrashed(pit) ? 'doomed' : []
    const { reached, route } = flood(pit, (cell) => freeIn(pit, cell) > 0)
    if (route) return route
    const mayWin = pit.length + 1 === pit.enteredAt.length
    if (!mayWin && !mayOpen(pit, reached)) return 'doomed'
    // It must play for time, and keeping to the edges wastes the fewest cells.
    const tries = legalSteps(pit)
      .map((direction) => ({ direction, next: pitAfter(pit, [direction]) }))
      .sort((one, other) => openSides(one.next) - openSides(other.next))
    for (const { direction, next } of tries) {
      if (patience-- <= 0) return 'unknown'
      const escape = search(next)
      if (escape !== 'doomed') return escape === 'unknown' ? escape : [direction, ...escape]
    }
    return 'doomed'
  }

  return search(start)
}

/** The shortest way to the fruit that leaves a way out, trying each first step. */
export function safeRouteToFruit(pit: Pit): Direction[] | undefined {
  return legalSteps(pit)
    .flatMap((direction) => {
      const next = pitAfter(pit, [direction])
      if (hasCrashed(next)) return []
      const rest = next.fruit === null ? [] : flood(next, (cell) => cell === pit.fruit).route
      return rest ? [[direction, ...rest]] : []
    })
    .sort((one, other) => one.length - other.length)
    .find((route) => Array.isArray(findEscape(pitAfter(pit, route))))
}
