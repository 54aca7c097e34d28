import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { Random } from '@core/contract/random'
import { pairsOf } from './plan'
import { ELO, fitRatings, LINEAR } from './ratings'
import { addRound, emptyResults, isSettled, roundsOf } from './results'
import { emptyTally } from './tally'
import { ratingsOf } from './tournament'
import { WINS } from './metric'

/** A tournament by the Lab's own rounds. `merits` gives the first player's in the two games of a pair's deal. */
function ratingsAfter(count, games, merits, { metric = WINS, pairing = 'swap', untilClear = false } = {}) {
  const players = Array.from({ length: count }, (_, at) => `p${at}`)
  const plan = { question: 'tournament', untilClear, games, trial: { players, pairing } }
  const results = emptyResults(plan)
  for (const { first, count: size } of roundsOf(plan, 50)) {
    const round = pairsOf(players).map((pair, number) => {
      if (isSettled(plan, results[number], metric)) return undefined
      const deals = Array.from({ length: size / 2 }, (_, deal) => merits(pair, first / 2 + deal))
      return { tally: emptyTally(2), merits: deals.flat() }
    })
    addRound(plan, results, round, Array(round.length).fill(metric))
  }
  const rated = ratingsOf(plan, results, metric)
  return players.map((player) => rated.find(({ name }) => name === player).ratingInterval)
}

const byElo = (truth, random) => (pair) => {
  const chance = 1 / (1 + 10 ** ((truth[pair[1]] - truth[pair[0]]) / 400))
  return [0, 1].map(() => (random.fraction() < chance ? 2 : 0))
}

const holds = (intervals, truth) =>
  intervals.every(([low, high], at) => low <= truth[at] && truth[at] <= high)

const spread = (count: number, step: number) =>
  Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * step)

test('after a full round the ratings are in the order of the totals, however the results go round in circles', () => {
  const lead = fc.integer({ min: -50, max: 50 }).chain((any) => fc.constantFrom(any, -50, 50))
  const leads = fc.array(lead, { minLength: 45, maxLength: 45 })
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 10 }),
      leads,
      fc.constantFrom(ELO, LINEAR),
      (count, sums, model) => {
        const totals = Array(count).fill(0)
        const meetings = pairsOf(totals).map((pair, at) => {
          totals[pair[0]] += sums[at]
          totals[pair[1]] -= sums[at]
          return { pair, leads: { count: 50, sum: sums[at], squares: 50, min: -1, max: 1 } }
        })
        const ratings = fitRatings(count, meetings, model, 1).map(({ value }) => value)
        expect(sum(ratings)).toBeCloseTo(0, 4)
        for (const [one, other] of pairsOf(totals))
          expect(Math.sign(ratings[one] - ratings[other])).toBe(Math.sign(totals[one] - totals[other]))
      },
    ),
    { seed: 1 },
  )
})

const RUNS = 100

test.each([
  [2, 100, 100, false],
  [2, 600, 20, false],
  [8, 60, 100, false],
  [8, 200, 10, false],
  [4, 80, 600, true],
])(
  'the intervals of %i players, %i points apart, over %i games all hold 95% of the time',
  (count, step, games, untilClear) => {
    const truth = spread(count, step)
    const held = Array.from({ length: RUNS }, (_, seed) =>
      holds(ratingsAfter(count, games, byElo(truth, new Random(seed)), { untilClear }), truth),
    )
    expect(held.filter(Boolean).length).toBeGreaterThanOrEqual(0.95 * RUNS)
  },
)

test('so they do where a player has the same luck in each of its pairs, as in a game for one', () => {
  const truth = spread(10, 1)
  const metric = { figure: 'fruit', range: [0, 30], per: 1 }
  const held = Array.from({ length: RUNS }, (_, seed) => {
    const fruit = (player, deal) => player + new Random(seed, 100 * deal + player).below(20)
    const merits = (pair, deal) => pair.map((player) => fruit(player, deal))
    return holds(ratingsAfter(10, 100, merits, { metric, pairing: 'alone' }), truth)
  })
  expect(held.filter(Boolean).length).toBeGreaterThanOrEqual(0.95 * RUNS)
})

test.each([
  [8, 100],
  [100, 20],
])('%i players, with %i games a pair, are each placed within 70 points', (count, games) => {
  const truth = spread(count, 400 / count)
  const intervals = ratingsAfter(count, games, byElo(truth, new Random(1)))
  expect(holds(intervals, truth)).toBe(true)
  for (const [low, high] of intervals) expect(high - low).toBeLessThan(140)
})
