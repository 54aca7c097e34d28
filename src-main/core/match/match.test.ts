import fc from 'fast-check'
import { expect, test } from 'vitest'
import { engine } from '@core/games/plus-minus/engine'
import { plusMinus } from '@core/games/plus-minus/rules'
import { newMatch, replay } from './match'
import { en } from '@core/testing/english'
import { SEEDED } from '@core/testing/arbitraries'
import { reviewMatch } from '../review/review'
import { giveHint, turnAt } from './thinking'
import { readMatch } from './upgrade'

const guess = (code) => ({ type: 'guess', code })
const moves = [{ type: 'secret', code: '9999' }, guess('1111'), guess('5555'), guess('2222'), guess('7777')]
const setup = { options: { ...plusMinus.defaults.options, mode: 'duel' }, seats: ['person', 'expert'] }
const duel = {
  ...newMatch({ game: 'plus-minus', rulesVersion: 1, ...setup, seed: 3 }, { id: 'a', startedAt: 0 }),
  moves,
  cursor: moves.length,
}

test('a stored match is read whole, or called damaged or newer', () => {
  expect(readMatch(JSON.parse(JSON.stringify(duel)))).toEqual(duel)
  const faults = [
    { cursor: 6 },
    { moves: moves.toReversed() },
    { seats: ['person'] },
    { options: { ...duel.options, positions: 'four' } },
    { rulesVersion: 0 },
    { seed: -1 },
  ]
  expect(faults.map((fault) => readMatch({ ...duel, ...fault }))).toEqual(faults.map(() => 'damaged'))
  const later = [
    { format: 2 },
    { rulesVersion: 2 },
    { game: 'chess' },
    { seats: ['person', 'grandmaster'] },
    { seats: ['person', 'expert', 'expert'] },
    ...[{ timed: true }, { mode: 'race' }, { positions: 9 }].map((change) => ({
      options: { ...duel.options, ...change },
    })),
  ]
  expect(later.map((change) => readMatch({ ...duel, ...change }))).toEqual(later.map(() => 'newer'))
})

test('no value in any field makes reading throw', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(duel)), fc.jsonValue(), (field, value) => {
    const read = readMatch({ ...duel, [field]: value })
    if (typeof read === 'object') expect(replay(plusMinus, read).steps).toHaveLength(read.cursor)
    else expect(['damaged', 'newer']).toContain(read)
  })
  fc.assert(property, SEEDED)
})

test('the deal’s seed, which gives the secret away, has no bearing on a hint', () => {
  const hints = [1, 2, 3].map((seed) => giveHint(engine, turnAt({ ...duel, seed, cursor: 1 }), en))
  expect(hints).toEqual([hints[0], hints[0], hints[0]])
  expect(hints[0].move.type).toBe('guess')
})

test('a review judges the person’s guesses only', () => {
  expect(reviewMatch(engine, duel, en).decisions.map(({ index }) => index)).toEqual([1, 3])
})
