/** How often a tournament of 100 entrants says something false, with players whose strengths are known. */
import { wilsonInterval } from '@core/contract/moments'
import { deriveSeed, Random } from '@core/contract/random'
import { WINS } from '@core/lab/metric'
import { pairsOf, type Plan } from '@core/lab/plan'
import { addRound, betterOf, emptyResults, isSettled, roundsOf } from '@core/lab/results'
import { emptyTally } from '@core/lab/tally'
import { ratingsOf } from '@core/lab/tournament'
import type { Figure } from './figure'

const SEED = 2027
const ENTRANTS = 100
const RUNS = 100
const RISK = 0.05

interface Field {
  name: string
  /** Elo points from the weakest to the strongest, in five equal groups, so that many pairs are level. */
  spread: number
  games: number
  untilClear: boolean
  /** The share of games that the deal decides, by how it suits each player in all of its pairs. */
  sharedLuck: number
}

const FIELDS: Field[] = [
  { name: 'all equal, 200 games a pair', spread: 0, games: 200, untilClear: false, sharedLuck: 0 },
  {
    name: 'over 600 points, until clear or 200 games',
    spread: 600,
    games: 200,
    untilClear: true,
    sharedLuck: 0,
  },
  {
    name: 'over 300 points, 50 games, luck shared by pairs',
    spread: 300,
    games: 50,
    untilClear: false,
    sharedLuck: 0.5,
  },
]

/** By the Lab's own rounds, stopping and ratings. Only the games are made up, by Elo's model. */
function tournament(
  { spread, games, untilClear, sharedLuck }: Field,
  random: Random,
): { misses: boolean; isFalse: boolean } {
  const truth = Array.from({ length: ENTRANTS }, (_, at) => (((at % 5) - 2) * spread) / 4)
  const players = truth.map((_, at) => `p${at}`)
  const trial = { game: 'uno', options: {}, seed: 0, fixedSeats: false, players, pairing: 'swap' } as const
  const plan: Plan = { question: 'tournament', untilClear, games, trial }
  const [pairs, results] = [pairsOf(players), emptyResults(plan)]
  // The player whose strength and luck add up to more wins as often as Elo says, if luck has Gumbel's law.
  const form = (strength: number): number =>
    (strength * Math.LN10) / 400 - Math.log(-Math.log(random.fraction()))
  const chances = pairs.map(([one, other]) => 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400)))
  for (const { count } of roundsOf(plan, games)) {
    const forms = Array.from({ length: count }, () =>
      random.fraction() < sharedLuck ? truth.map(form) : undefined,
    )
    const round = pairs.map(([one, other], number) => {
      if (isSettled(plan, results[number], WINS)) return undefined
      const merits = forms.map(
        (own) => 2 * Number(own ? own[one] > own[other] : random.fraction() < chances[number]),
      )
      return { tally: emptyTally(2), log: '', lengths: [], merits }
    })
    addRound(plan, results, round, Array(pairs.length).fill(WINS))
  }
  return {
    misses: ratingsOf(plan, results, WINS).some(
      ({ ratingInterval: [low, high] }, at) => !(low <= truth[at] && truth[at] <= high),
    ),
    isFalse: pairs.some((pair, number) => {
      const better = betterOf(plan, results[number], WINS)
      return better !== undefined && truth[pair[better]] <= truth[pair[1 - better]]
    }),
  }
}

export async function measure(): Promise<Figure[]> {
  return FIELDS.map((field, number) => {
    const runs = Array.from({ length: RUNS }, (_, run) =>
      tournament(field, new Random(deriveSeed(SEED, number), run)),
    )
    const counts = (['misses', 'isFalse'] as const).map((kind) => runs.filter((run) => run[kind]).length)
    const [misses, falseVerdicts] = counts.map(
      (count) => `${count} (at most ${(100 * wilsonInterval(count, RUNS)[1]).toFixed(1)}%)`,
    )
    return {
      name: `${RUNS} tournaments of ${ENTRANTS} entrants, ${field.name}`,
      measured: `An interval misses in ${misses}; a verdict is false in ${falseVerdicts}`,
      target: `Each in at most ${100 * RISK}%`,
      met: counts.every((count) => count <= RISK * RUNS),
    }
  })
}
