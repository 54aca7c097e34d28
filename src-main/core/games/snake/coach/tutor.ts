import { PERSON } from '@core/contract/seats'
import type { Theme, Tutor } from '@core/contract/tutor'
import { pathfinder } from '../bots/pathfinder'
import { snake, type Snake, type SnakeOptions } from '../rules'
import { arenaAfter, bodyOf, hasCrashed, type Arena } from '../rules/arena'
import { distancesFrom, neighbour, type Direction } from '../rules/grid'
import { stepsOf } from '../rules/path'
import { legalSteps, roomOf } from '../bots/routes'

const BOARDS: Partial<SnakeOptions>[] = [
  { width: 10, height: 8 },
  { width: 10, height: 8, wrap: true },
  { maze: 'hedges' },
  { maze: 'manor' },
]
/** Of the snake in a puzzle. */
const LENGTHS = { least: 12, most: 45 }
/** A pocket of so many cells takes as much seeing as any. */
const LARGE_POCKET = 30

function themeAt(arena: Arena, wrong: Direction, right: Direction): Theme {
  const nears = (goal: number, way: Direction): boolean => {
    const distances = distancesFrom(arena, goal)
    return distances[neighbour(arena, arena.head, way)] < distances[arena.head]
  }
  const isAcross = (way: Direction): boolean =>
    neighbour(arena, arena.head, way) !== neighbour({ ...arena, wrap: false }, arena.head, way)
  const tail = bodyOf(arena).reduce((one, other) =>
    arena.enteredAt[one] < arena.enteredAt[other] ? one : other,
  )
  if (isAcross(right) || isAcross(wrong)) return 'edge'
  if (arena.fruit !== null && nears(arena.fruit, wrong) && !nears(arena.fruit, right)) return 'fruit-trap'
  if (arena.maze) return 'walled-in'
  return nears(tail, right) && !nears(tail, wrong) ? 'lost-tail' : 'dead-end'
}

export const tutor: Tutor<Snake> = {
  themeOf({ arena }, played, best) {
    const better = stepsOf(best)
    const taken = stepsOf(played).slice(0, better.length)
    // Running into something is a slip of the finger, and no card mends that.
    if (hasCrashed(arenaAfter(arena, taken))) return undefined
    return themeAt(arenaAfter(arena, better.slice(0, -1)), taken[taken.length - 1], better[better.length - 1])
  },
  /** At the last step that could have saved the snake. */
  pose({ state, played, judge }) {
    const best = judge(state, played)?.bestMove
    return best ? { ...state, arena: arenaAfter(state.arena, stepsOf(best).slice(0, -1)) } : undefined
  },
  puzzles: {
    setups: BOARDS.map((board) => ({ options: { ...snake.defaults.options, ...board }, seats: [PERSON] })),
    // Once it is too long for a puzzle it steers at random, which soon ends the search of that game.
    plainPlayer: (view, random) =>
      view.arena.length > LENGTHS.most ? random.pick(legalSteps(view.arena)) : pathfinder(view, random),
    answerOf: (path) => stepsOf(path)[0],
    isPromising: ({ arena }) =>
      arena.length >= LENGTHS.least &&
      arena.length <= LENGTHS.most &&
      legalSteps(arena).filter((way) => !hasCrashed(arenaAfter(arena, [way]))).length > 1,
    hardness: ({ arena }, wrong) =>
      roomOf(arenaAfter(arena, stepsOf(wrong).slice(0, 1))) / LARGE_POCKET + arena.length / 1000,
  },
}
