import { describe, expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { boundedMean, zFor } from './confidence'
import { addRound, emptyResults, isSettled, roundsOf } from './results'
import { emptyTally } from './tally'
import { WINS } from './metric'

const CHIPS = { name: 'net', figure: 'net', range: [-24, 24], per: 1 }
const coin = (chance) => (random) => (random.fraction() < chance ? 2 : 0)

/** Plays a tournament by the Lab's own rounds, with made-up games. Gives the games at its first verdict, if any. */
function firstVerdict(seed, players, games, metric, merit) {
  const plan = {
    question: 'tournament',
    untilClear: true,
    games,
    trial: { players: Array(players).fill('a'), pairing: 'swap' },
  }
  const results = emptyResults(plan)
  const random = new Random(seed)
  // Rounds of 50, to look as often as the slowest players would.
  for (const { first, count } of roundsOf(plan, 50)) {
    const round = results.map(() => ({
      tally: emptyTally(2),
      merits: Array.from({ length: count }, () => merit(random)),
    }))
    addRound(
      plan,
      results,
      round,
      results.map(() => metric),
    )
    if (results.some((result) => isSettled(plan, result, metric))) return first + count
  }
}

const thousand = (...tournament) =>
  Array.from({ length: 1000 }, (_, seed) => firstVerdict(seed, ...tournament))

describe('of 1,000 tournaments between equals that stop early, at most 5% give a verdict', () => {
  test.each([
    ['wins, two players', 2, 2000, WINS, coin(0.5)],
    ['wins, four players', 4, 400, WINS, coin(0.5)],
    // It wins a chip 24 times in 25 and then loses them all, so it is nearly always ahead at first.
    ['chips, small gains and a rare ruin', 2, 1000, CHIPS, (random) => (random.below(25) === 0 ? -24 : 1)],
    [
      'chips, mostly nothing',
      2,
      1000,
      CHIPS,
      (random) => [-24, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2][random.below(200)] ?? 0,
    ],
    [
      'a match, a steady trickle and a rarer ruin',
      2,
      1000,
      { ...CHIPS, range: [-200, 200] },
      (random) => (random.below(201) === 0 ? -200 : 1),
    ],
  ])('%s', (_, ...tournament) => {
    expect(thousand(...tournament).filter(Boolean).length).toBeLessThanOrEqual(50)
  })
})

test('a player that wins 67% is told from its opponent within 1,000 games, every time', () => {
  const stops = thousand(2, 1000, WINS, coin(0.67))
  expect(stops.filter(Boolean)).toHaveLength(1000)
  expect(stops.toSorted((one, other) => one - other)[500]).toBeLessThanOrEqual(150)
})

test('an interval holds the mean, keeps to the range, and has a width even where nothing varies', () => {
  expect(boundedMean({}, [-2, 2], 0.05)).toEqual({ mean: NaN, interval: [NaN, NaN] })
  const ties = boundedMean({ 0: 100 }, [-2, 2], 0.05).interval
  expect(ties[0]).toBeCloseTo(-ties[1])
  expect(ties[1]).toSatisfy((end) => end > 0.01 && end < 0.2)
  expect(boundedMean({ 2: 100 }, [-2, 2], 0.05)).toEqual({ mean: 2, interval: [expect.closeTo(1.8, 1), 2] })
})

test('intervals widen with the number of comparisons', () => {
  expect([1, 5, 50].map((comparisons) => zFor(comparisons).toFixed(2))).toEqual(['1.96', '2.58', '3.29'])
})
