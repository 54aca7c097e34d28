/** A plan is played in rounds: the same games of every trial that is still open. These add them up. */
import { clamp } from '@core/contract/arithmetic'
import type { Metric } from '@core/contract/experiment'
import { addValue, noMoments, type Counts, type Moments } from '@core/contract/moments'
import { RISK, sideOf, type Interval } from './confidence'
import { hasPrograms } from './lineup'
import { pairsOf, trialsOf, type Plan, type Trial } from './plan'
import { addLosses, addScore, isRetired, noScore, type Score } from './scores'
import type { ChunkResult } from './simulate'
import { addCount, addTally, emptyTally, type Tally } from './tally'

const SHORTEST_ROUND = 50
const PROGRAM_GROWTH = 10

export interface TrialResult {
  tally: Tally
  /** In a comparison: this less the baseline, game by game. */
  lengthChange: Moments
  meritChange: Moments
  /** In a tournament: deals by the first player's margin over their two games. */
  margins: Counts
  /**
   * In a tournament, by player: sums over this pair's deals of the player's lead in all of its pairs, and of that
   * times its lead in this one. Pairs share their deals, and so their luck; this tells how much. 2.0 kept none.
   */
  overall?: { leads: number; products: number }[]
  /** In a tournament, by player: the first games that they lost. */
  lost: number[][]
  /** In a tournament, by player. 2.0 kept none. */
  scores?: Score[]
}

export function emptyResults(plan: Plan): TrialResult[] {
  return trialsOf(plan).map(({ players }) => ({
    tally: emptyTally(players.length),
    lengthChange: noMoments(),
    meritChange: noMoments(),
    margins: {},
    lost: [[], []],
  }))
}

/**
 * The rounds depend on the plan alone. A tournament's hold whole deals, and start short so that it can stop
 * early. Programs are started for each round, so theirs grow longer.
 */
export function* roundsOf(plan: Plan, size: number): Generator<{ first: number; count: number }> {
  const isPaired = plan.question === 'tournament'
  const whole = (games: number): number =>
    isPaired ? Math.max(2, 2 * Math.floor(games / 2)) : Math.floor(games)
  const [shortest, longest] = hasPrograms(plan.trial)
    ? [size, PROGRAM_GROWTH * size]
    : [isPaired ? Math.min(SHORTEST_ROUND, size) : size, size]
  const games = whole(plan.games)
  for (let first = 0; first < games;) {
    const count = Math.min(whole(clamp(first / 4, shortest, longest)), games - first)
    yield { first, count }
    first += count
  }
}

/** Margins lie evenly about 0, which is a tie. */
export function marginRange({ range: [low, high] }: Metric<unknown>): Interval {
  return [low - high, high - low]
}

/** Each pair has its share of the risk. */
export function riskOfPair({ players }: Trial): number {
  return RISK / ((players.length * (players.length - 1)) / 2)
}

/** Which of a pair is clearly the better: 0, 1 or neither. */
export function betterOf(
  { trial }: Plan,
  { margins }: TrialResult,
  metric: Metric<unknown>,
): 0 | 1 | undefined {
  const side = sideOf(margins, 0, marginRange(metric), riskOfPair(trial))
  if (side === 0) return undefined
  return side > 0 === !metric.lowerIsBetter ? 0 : 1
}

export function isSettled(plan: Plan, result: TrialResult, metric: Metric<unknown>): boolean {
  if (plan.question !== 'tournament' || !plan.untilClear) return false
  return (
    result.scores?.every(({ streak }) => isRetired(streak)) || betterOf(plan, result, metric) !== undefined
  )
}

/** Gives the margins, by deal. */
function addDeals(
  result: TrialResult,
  merits: number[],
  isAlone: boolean,
  metric: Metric<unknown>,
): number[] {
  const margins: number[] = []
  const [low, high] = metric.range
  if (merits.some((merit) => clamp(merit, low, high) !== merit))
    throw new Error(`${metric.name} is out of range`)
  for (let game = 0; game + 1 < merits.length; game += 2) {
    const [one, other] = [merits[game], merits[game + 1]]
    margins.push(isAlone ? one - other : one + other - low - high)
  }
  for (const margin of margins) addCount(result.margins, margin)
  return margins
}

/** `margins` are by pair and then by deal. */
function addOverall({ players }: Trial, results: TrialResult[], margins: number[][]): void {
  const pairs = pairsOf(players)
  const leads = players.map((): number[] => [])
  const eachLead = (use: (number: number, side: number, deal: number, lead: number) => void): void =>
    margins.forEach((own, number) =>
      own.forEach((margin, deal) => [margin, -margin].forEach((lead, side) => use(number, side, deal, lead))),
    )
  eachLead((number, side, deal, lead) => {
    const all = leads[pairs[number][side]]
    all[deal] = (all[deal] ?? 0) + lead
  })
  eachLead((number, side, deal, lead) => {
    const sums = (results[number].overall ??= [0, 1].map(() => ({ leads: 0, products: 0 })))[side]
    sums.leads += leads[pairs[number][side]][deal]
    sums.products += leads[pairs[number][side]][deal] * lead
  })
}

/** One game that it lost is kept for each player, from whichever of its pairs first has one. */
function addScores(
  { players }: Trial,
  results: TrialResult[],
  round: readonly (ChunkResult | undefined)[],
): void {
  const pairs = pairsOf(players)
  const haveLoss = new Set(
    pairs.flatMap((pair, number) => pair.filter((_, side) => results[number].scores?.[side].loss)),
  )
  round.forEach((chunk, number) =>
    chunk?.scores?.forEach((later, side) => {
      const score = (results[number].scores ??= [noScore(), noScore()])[side]
      addScore(score, later)
      addLosses(results[number].lost[side], chunk.lost?.[side] ?? [])
      if (!later.loss || haveLoss.has(pairs[number][side])) return
      score.loss = later.loss
      haveLoss.add(pairs[number][side])
    }),
  )
}

/** By player: its faults running, as its latest pair left them. */
export function streaksOf({ players }: Trial, results: readonly TrialResult[]): number[] {
  const latest = players.map(() => ({ games: 0, streak: 0 }))
  pairsOf(players).forEach((pair, number) => {
    const {
      tally: { games },
      scores,
    } = results[number]
    pair.forEach((place, side) => {
      if (games >= latest[place].games) latest[place] = { games, streak: scores?.[side].streak ?? 0 }
    })
  })
  return latest.map(({ streak }) => streak)
}

/** `round` is by trial, and has gaps where one is settled or a fault cut the round short. */
export function addRound(
  plan: Plan,
  results: TrialResult[],
  round: readonly (ChunkResult | undefined)[],
  metrics: readonly Metric<unknown>[],
): void {
  const baseline = round[0]
  const margins: number[][] = []
  round.forEach((chunk, number) => {
    if (!chunk) return
    const result = results[number]
    if (plan.question === 'tournament')
      margins[number] = addDeals(result, chunk.merits, plan.trial.pairing === 'alone', metrics[number])
    addTally(result.tally, chunk.tally)
    if (plan.question !== 'compare' || number === 0 || !baseline) return
    chunk.lengths.forEach((length, game) => {
      const change = length - baseline.lengths[game]
      if (Number.isNaN(change)) return
      addValue(result.lengthChange, change)
      const merit = chunk.merits[game] / metrics[number].per
      addValue(result.meritChange, merit - baseline.merits[game] / metrics[0].per)
    })
  })
  if (plan.question !== 'tournament') return
  addOverall(plan.trial, results, margins)
  addScores(plan.trial, results, round)
}

export function gamesPlayed(results: readonly TrialResult[]): number {
  return results.reduce((games, { tally }) => games + tally.games, 0)
}

/** How far the trials that are still open have come. */
export function gamesReached(results: readonly TrialResult[]): number {
  return Math.max(...results.map(({ tally }) => tally.games))
}

/** The plan that comes to these results, which is a shorter one if it was cancelled. */
export function asPlayed(plan: Plan, results: readonly TrialResult[]): Plan {
  return { ...plan, games: Math.max(1, gamesReached(results)) }
}
