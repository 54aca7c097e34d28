import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { WINS } from './metric'
import { pairsOf } from './plan'
import { addRound, betterOf, emptyResults } from './results'
import { emptyTally } from './tally'
import { ratingsOf } from './tournament'

const RUNS = 20

test('among 100 equal entrants, at most one tournament in twenty has a false verdict or a rating that misses', () => {
  const players = Array.from({ length: 100 }, (_, at) => `p${at}`)
  const plan = { question: 'tournament', games: 100, trial: { players, pairing: 'swap' } }
  let [falseVerdicts, misses] = [0, 0]
  for (let seed = 0; seed < RUNS; seed++) {
    const [random, results] = [new Random(seed), emptyResults(plan)]
    const merits = () => Array.from({ length: plan.games }, () => 2 * random.below(2))
    const round = pairsOf(players).map(() => ({ tally: emptyTally(2), merits: merits() }))
    addRound(plan, results, round, Array(round.length).fill(WINS))
    if (results.some((result) => betterOf(plan, result, WINS) !== undefined)) falseVerdicts++
    if (ratingsOf(plan, results, WINS).some(({ ratingInterval: [low, high] }) => low > 0 || high < 0))
      misses++
  }
  expect(Math.max(falseVerdicts, misses)).toBeLessThanOrEqual(0.05 * RUNS)
})
