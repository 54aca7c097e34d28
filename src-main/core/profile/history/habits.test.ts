import { expect, test } from 'vitest'
import { newDeal } from '@core/contract/game'
import { playOut } from '@core/contract/play-out'
import { engine } from '@core/games/poker/engine'
import { habitsOverTime } from './habits'

const { game, computers } = engine

/** A match in which the person, in the second seat, plays as that computer does. */
function entry(style, seed, options = {}) {
  const setup = {
    options: { ...game.defaults.options, knockout: false, ...options },
    seats: ['steady', 'person'],
  }
  const { moves } = playOut(game, setup.options, [computers.steady, computers[style]], seed, setup.seats)
  return { endedAt: seed, match: { ...newDeal(game, setup, seed), moves, cursor: moves.length } }
}

test('someone who plays as Expert does has the very figures that Expert is given', () => {
  const { strongest, habits } = habitsOverTime(engine, [entry('expert', 1), entry('expert', 2)])
  expect(strongest).toBe('expert')
  expect(habits).toHaveLength(3)
  for (const habit of habits) expect(habit.own).toEqual(habit.theirs)
  expect(habits[0].own.chances).toBeGreaterThan(10)
})

test('a change of style shows over time, in a dozen periods at most', () => {
  const entries = Array.from({ length: 24 }, (_, seed) => entry(seed < 12 ? 'novice' : 'expert', seed))
  const [, { periods }] = habitsOverTime(engine, entries).habits
  expect(periods.map(({ endedAt }) => endedAt)).toEqual([1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23])
  expect(periods.map(({ share }) => share > 0)).toEqual([...Array(6).fill(false), ...Array(6).fill(true)])
})

test('matches without betting, and those that do not replay, show nothing', () => {
  const broken = entry('novice', 1)
  broken.match.moves[0] = { kind: 'next' }
  expect(habitsOverTime(engine, [entry('novice', 1, { mode: 'showdown' }), broken])).toBeUndefined()
})
