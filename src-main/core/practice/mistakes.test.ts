import * as v from 'valibot'
import { expect, test } from 'vitest'
import { isMistake } from '@core/contract/grades'
import { loadEngine } from '@core/games'
import { reviewMatch } from '@core/review/review'
import { accuracyOf } from '@core/review/summary'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { findMistakes, tallySchema } from './mistakes'

test.each(['mastermind', 'tic-tac-toe', 'poker', 'uno'])(
  'searched a move at a time, through its stored form, %s comes to what its review says',
  async (id) => {
    const [engine, match] = [await loadEngine(id), carelessMatch(id, 3, {}, 12)]
    let [found, pieces] = [findMistakes(engine, { match, seat: 0 }, en, () => true), 1]
    for (; 'next' in found; pieces++) {
      const soFar = v.parse(tallySchema, JSON.parse(JSON.stringify(found)))
      found = findMistakes(engine, { match, seat: 0, soFar }, en, () => true)
    }
    const { decisions, scale } = reviewMatch(engine, match, en, { seats: [0] })
    expect([pieces, found.decisions, found.accuracy]).toEqual([
      match.cursor,
      decisions.length,
      accuracyOf(decisions, scale),
    ])
    expect(decisions.filter(isMistake).map(({ index }) => index)).toEqual(
      expect.arrayContaining(found.mistakes.map(({ index }) => index)),
    )
  },
)
