import * as v from 'valibot'
import { expect, test } from 'vitest'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned } from '@core/testing/pinned'
import { legalSteps } from '../bots/routes'
import { engine } from '../engine'
import { DIRECTIONS, directionsAlong } from './grid'
import pinned from './match.pinned.json'
import { MAZE_NAMES } from './mazes'
import { pathOf, stepsOf } from './path'
import { bodyOf, hasCrashed, arenaAfter } from './arena'
import { AUTOPILOT, NO_MAZE, snake } from '.'
import { drawn, started } from '../testing/arenas'

describeConformance({
  engine,
  randomSetup: (random) => ({
    options: {
      ...snake.defaults.options,
      width: 8 + random.below(4),
      height: 8,
      wrap: random.below(2) === 0,
      maze: random.below(4) === 0 ? random.pick(MAZE_NAMES.slice(-2)) : NO_MAZE,
      bonus: random.below(2) === 0,
      ghost: random.below(4) === 0,
    },
    seats: [AUTOPILOT],
  }),
  randomPlayer({ arena }, random) {
    const living = legalSteps(arena).filter((way) => !hasCrashed(arenaAfter(arena, [way])))
    return random.pick(living.length > 0 && random.below(50) > 0 ? living : legalSteps(arena))
  },
  wildMove: (_, random) => `${random.pick(DIRECTIONS)}${1 + random.below(12)}${random.pick(DIRECTIONS)}`,
  checkInvariants({ arena }) {
    const body = bodyOf(arena)
    expect(new Set(body).size).toBe(arena.length)
    expect(directionsAlong(arena, body)).toHaveLength(arena.length - 1)
    expect(body).not.toContain(arena.fruit)
  },
  disguise: (state, _seat, random) => void (state.seed = random.below(1e9)),
})

test('a recorded match replays', () => expectPinned(snake, pinned))

test('a path keeps only its turns', () => {
  expect(pathOf([...'RRRULLLLLLLLLLLL'])).toBe('R3UL12')
  expect(stepsOf('R3UL12').join('')).toBe('RRRULLLLLLLLLLLL')
})

test.each(['', 'R0', '3R', 'r', 'R3 U', 'R99999', 'U'.repeat(1601)])(
  'malformed path %# is refused',
  (path) => {
    expect(v.is(snake.moveSchema, path)).toBe(false)
  },
)

test('the head may enter the cell that the tail is leaving, but no other', () => {
  const state = drawn('ad.* bc.. ....')
  expect(snake.play(state, 'R')).toEqual([])
  expect(bodyOf(state.arena)).toEqual([1, 0, 4, 5])
  expect(snake.play(drawn('ade* bc.. ....'), 'R')).toEqual([{ kind: 'body' }])
})

test('the tail stays put on the step that eats', () => {
  const state = drawn('ba*. .... ....')
  expect(snake.play(state, 'R')).toEqual([{ kind: 'ate', score: 2, steps: 2 }])
  expect(bodyOf(state.arena)).toEqual([2, 1, 0])
})

test('the fruit appears in the one free cell, and eating it wins', () => {
  const state = drawn('.*ab fedc')
  snake.play(state, 'L')
  expect(state.arena.fruit).toBe(0)
  snake.play(state, 'L')
  expect(snake.outcome(state)).toEqual({ results: ['win'], scores: [7] })
})

test('the fruit falls evenly on the free cells', () => {
  const counts = Array(64).fill(0)
  for (let seed = 0; seed < 12_600; seed++) counts[started({ width: 8, height: 8 }, seed).arena.fruit]++
  expect(counts.splice(36, 1)).toEqual([0])
  const chiSquare = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)
  // The 99.9th percentile, for 62 degrees of freedom.
  expect(chiSquare).toBeLessThan(102)
})

test.each([
  ['U', 9],
  ['D3', 1],
  ['R4', 1],
])('%s hits a wall, or with walls that wrap ends in cell %i', (path, head) => {
  expect(snake.play(drawn('.a.. *... ....'), path)).toEqual([{ kind: 'wall' }])
  const wrapping = drawn('.a.. *... ....', { wrap: true })
  snake.play(wrapping, path)
  expect(wrapping.arena).toMatchObject({ head, ending: null })
})

test('only a lone head can turn straight back', () => {
  expect(snake.check(drawn('.a.. ...*'), 'RL')).toBeUndefined()
  expect(snake.check(drawn('ba.. ...*'), 'L')).toEqual({ code: 'reversal' })
})

test.each(['R2', 'U2', 'DR13'])('%s goes on past a fruit, a crash or a lap of the board', (path) => {
  const state = drawn('.a*. .... ....', { wrap: path === 'DR13' })
  expect(snake.check(state, path)).toEqual({ code: 'tooFar' })
})
