/**
 * Where a snake can go, and whether it can live.
 *
 * A snake is safe once its head is on its own trail: the trail and the way to it form a loop no shorter
 * than the snake, which it can follow for ever. Fruit that has yet to appear is left out of account.
 */
import { DIRECTIONS, floorCount, neighbour, WALL, type Cell, type Direction } from '../rules/grid'
import { advance, copyArena, freeIn, hasCrashed, isReversal, arenaAfter, type Arena } from '../rules/arena'

/** How many positions a search for a way out may look at. */
const PATIENCE = 20_000

export function legalSteps(arena: Arena): Direction[] {
  return DIRECTIONS.filter((direction) => !isReversal(arena, direction))
}

interface Flood {
  /** The cells that were reached, nearest first, without the head's. */
  reached: Cell[]
  /** The way to the first goal that was reached. */
  route?: Direction[]
}

/** Spreads out from the head, through cells that are free by the time that it gets there. */
function flood(arena: Arena, isGoal: (cell: Cell) => boolean): Flood {
  const ways = new Map<Cell, { from: Cell; direction: Direction; taken: number; tailMoves: number }>()
  const queue = [arena.head]
  for (const from of queue) {
    const { taken, tailMoves } = ways.get(from) ?? { taken: 0, tailMoves: 0 }
    for (const direction of taken === 0 ? legalSteps(arena) : DIRECTIONS) {
      const cell = neighbour(arena, from, direction)
      if (cell === WALL || ways.has(cell) || freeIn(arena, cell) > tailMoves + 1) continue
      const goal = isGoal(cell)
      if (cell === arena.head && !goal) continue
      if (goal) {
        const route = [direction]
        for (let way = ways.get(from); way; way = ways.get(way.from)) route.unshift(way.direction)
        return { reached: queue.slice(1), route }
      }
      ways.set(cell, {
        from,
        direction,
        taken: taken + 1,
        tailMoves: tailMoves + (cell === arena.fruit ? 0 : 1),
      })
      queue.push(cell)
    }
  }
  return { reached: queue.slice(1) }
}

/** The shortest way to a cell, with no thought of what comes after. */
export function routeTo(arena: Arena, goal: Cell | null): Direction[] | undefined {
  return flood(arena, (cell) => cell === goal).route
}

/** The shortest way onto its own trail, where there is one that needs no playing for time. */
export function routeToTrail(arena: Arena): Direction[] | undefined {
  return flood(arena, (cell) => freeIn(arena, cell) > 0).route
}

/** How many free cells the head can get to. */
export function roomOf(arena: Arena): number {
  return arena.ending
    ? 0
    : flood(arena, () => false).reached.filter((cell) => freeIn(arena, cell) <= 0).length
}

/** Whether the tail could open a pocket before the snake had used up every cell of it. */
function mayOpen(arena: Arena, pocket: readonly Cell[]): boolean {
  return pocket.some((cell) =>
    DIRECTIONS.some((direction) => {
      const beside = neighbour(arena, cell, direction)
      return beside !== WALL && freeIn(arena, beside) > 0 && freeIn(arena, beside) <= pocket.length + 1
    }),
  )
}

function openSides(arena: Arena): number {
  return DIRECTIONS.map((direction) => neighbour(arena, arena.head, direction)).filter(
    (cell) => cell !== WALL && freeIn(arena, cell) <= 0,
  ).length
}

/** The steps to safety; or `doomed` if there are none; or `unknown` if the search gave up. */
export type Escape = Direction[] | 'doomed' | 'unknown'

export function findEscape(start: Arena, patience = PATIENCE): Escape {
  function search(arena: Arena): Escape {
    if (arena.ending) return hasCrashed(arena) ? 'doomed' : []
    const { reached, route } = flood(arena, (cell) => freeIn(arena, cell) > 0)
    if (route) return route
    const mayWin = arena.length + 1 === floorCount(arena)
    if (!mayWin && !mayOpen(arena, reached)) return 'doomed'
    // It must play for time, and keeping to the edges wastes the fewest cells.
    const tries = legalSteps(arena)
      .map((direction) => ({ direction, next: arenaAfter(arena, [direction]) }))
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

/** The shortest way to a cell for each first step, the shortest of them first. */
export function routesTo(arena: Arena, goal: Cell | null): Direction[][] {
  return legalSteps(arena)
    .flatMap((direction) => {
      const next = arenaAfter(arena, [direction])
      if (hasCrashed(next)) return []
      const rest = next.head === goal ? [] : routeTo(next, goal)
      return rest ? [[direction, ...rest]] : []
    })
    .sort((one, other) => one.length - other.length)
}

function leavesWayOut(arena: Arena, route: readonly Direction[]): boolean {
  return Array.isArray(findEscape(arenaAfter(arena, route)))
}

/** The shortest way to the fruit that leaves a way out. */
export function safeRouteToFruit(arena: Arena): Direction[] | undefined {
  return routesTo(arena, arena.fruit).find((route) => leavesWayOut(arena, route))
}

/** The same for a bonus, if it can be had in time. */
export function safeRouteToBonus(arena: Arena): Direction[] | undefined {
  const { bonus, steps } = arena
  if (!bonus) return undefined
  return routesTo(arena, bonus.cell).find(
    (route) => steps + route.length <= bonus.until && leavesWayOut(arena, route),
  )
}

/** As much of a route as one move may take. */
export function upToFruit(start: Arena, route: readonly Direction[]): Direction[] {
  const arena = copyArena(start)
  const eating = route.findIndex((direction) => {
    advance(arena, direction)
    return arena.fruit === null
  })
  return route.slice(0, eating < 0 ? undefined : eating + 1)
}
