import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { en } from '@core/testing/english'
import { routeTo } from '../bots/routes'
import { engine } from '../engine'
import { ghostBody, ghostOf, ghostScore } from '../ghost'
import { drawn, started } from '../testing/arenas'
import { snake } from '.'
import { bodyOf, scoreOf } from './arena'
import { distancesFrom } from './grid'
import { pathOf, stepsOf } from './path'

/** Gives the moves, and where each fruit was. */
function eat(state, count, choose = (view) => engine.computers.autopilot(view, new Random(1))) {
  const [moves, places] = [[], []]
  while (places.length < count) {
    places.push(state.arena.fruit)
    moves.push(choose(snake.view(state, 0)))
    snake.play(state, moves.at(-1))
  }
  return { moves, places }
}

const directly = ({ arena }) => pathOf(routeTo(arena, arena.fruit))

function withBonus(until) {
  const state = drawn('ba...... .......*', { bonus: true })
  state.arena.bonus = { cell: 4, from: 1, until }
  return state
}

test('a bonus comes with every fifth fruit, if asked for, and stays long enough to be reached', () => {
  const [state, plain] = [started({ bonus: true }), started()]
  eat(state, 4)
  expect(state.arena.bonus).toBeNull()
  eat(state, 1)
  const { bonus, steps, head } = state.arena
  expect(bonus.until - steps).toBe(distancesFrom(state.arena, head)[bonus.cell] + 12)
  eat(plain, 5)
  expect(plain.arena).toEqual({ ...state.arena, bonus: null })
})

test('a bonus counts as five, adds no segment and does not end the move', () => {
  const state = withBonus(4)
  expect(snake.play(state, 'R6D')).toEqual([
    { kind: 'bonus', score: 6, steps: 4 },
    { kind: 'ate', score: 7, steps: 8 },
  ])
  expect(state.arena).toMatchObject({ length: 3, bonus: null })
})

test('one step too late it is gone, and the coach knows', () => {
  const hint = (state) => engine.coach.hint(snake.view(state, 0), { t: en })
  expect(hint(withBonus(4))).toMatchObject({ move: 'R3', reason: expect.stringContaining('bonus') })
  expect(hint(withBonus(3)).reason).not.toContain('bonus')
  expect(snake.play(withBonus(3), 'R3')).toEqual([])
})

test('the last free cell is the fruit’s, even if a bonus had it', () => {
  const state = drawn('.*ab fedc', { bonus: true })
  state.arena.bonus = { cell: 0, from: 0, until: 99 }
  snake.play(state, 'L')
  expect(state.arena).toMatchObject({ fruit: 0, bonus: null })
})

test('every race has the same fruit, whatever the deal and however the snake goes', () => {
  const one = eat(started({ ghost: true }, 1), 12)
  const other = eat(started({ ghost: true }, 2), 12, directly)
  expect(other.moves).not.toEqual(one.moves)
  expect(other.places).toEqual(one.places)
  // Stored races replay on these.
  expect(one.places.slice(0, 6)).toEqual([234, 207, 214, 392, 333, 173])
})

test('a ghost is at every step where the snake was, with its score, and is gone after its crash', () => {
  const options = { ...snake.defaults.options, ghost: true, bonus: true, maze: 'twins' }
  const first = started(options)
  const steps = eat(first, 12).moves.flatMap(stepsOf)
  while (!first.arena.ending) {
    steps.push(first.arena.heading)
    snake.play(first, steps.at(-1))
  }
  const ghost = ghostOf({ options, seed: 1 }, steps)
  const state = started(options)
  steps.forEach((step, taken) => {
    expect([ghostBody(ghost, taken), ghostScore(ghost, taken)]).toEqual([
      bodyOf(state.arena),
      scoreOf(state.arena),
    ])
    snake.play(state, step)
  })
  expect([ghostBody(ghost, steps.length), ghostScore(ghost, 9999)]).toEqual([[], scoreOf(first.arena)])
  expect(first.arena.bonusesEaten).toBeGreaterThan(0)
})
