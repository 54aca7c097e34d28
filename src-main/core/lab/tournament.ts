/** Who is best: the JSON of `tournament`, a stable interface to which fields may only be added. */
import type { Metric } from '@core/contract/experiment'
import { addValue, noMoments } from '@core/contract/moments'
import type { Options } from '@core/contract/options'
import { boundedMean, type Interval } from './confidence'
import { labelsOf } from './lineup'
import { pairsOf, type Plan } from './plan'
import { ELO, fitRatings, LINEAR } from './ratings'
import { betterOf, marginRange, riskOfPair, type TrialResult } from './results'
import { isWins } from './metric'

export interface Pair {
  players: [string, string]
  games: number
  /** The first player's share of wins or chips a hand; in a game for one, their figure less the other's. */
  mean: number
  interval: Interval
  better: string | null
}

export interface Tournament {
  game: string
  seed: number
  measure: string
  /** Best first. Whoever has not played comes last, with a rating of `NaN`, which JSON has as `null`. */
  players: { name: string; rating: number; ratingInterval: Interval }[]
  pairs: Pair[]
  options: Options
}

/** The same pair as the other player sees it. */
function reversed(pair: Pair, metric: Metric<unknown>): Pair {
  const flip = (value: number): number => (isWins(metric) ? 1 : 0) - value
  const { players, mean, interval } = pair
  return {
    ...pair,
    players: [players[1], players[0]],
    mean: flip(mean),
    interval: [flip(interval[1]), flip(interval[0])],
  }
}

/** A player's pairs, as they see them. */
export function pairsOfPlayer(pairs: readonly Pair[], name: string, metric: Metric<unknown>): Pair[] {
  return pairs
    .filter(({ players }) => players.includes(name))
    .map((pair) => (pair.players[0] === name ? pair : reversed(pair, metric)))
}

/** Best first, and those who have not played last. */
export function ratingsOf(
  { trial: { players, pairing } }: Plan,
  results: readonly TrialResult[],
  metric: Metric<unknown>,
): Tournament['players'] {
  const widest = marginRange(metric)[1]
  // Wins lead by -1 to 1. Otherwise a lead is in the measure itself, for one game.
  const unit = isWins(metric) ? widest : metric.per * (pairing === 'alone' ? 1 : 2)
  const scale = (metric.lowerIsBetter ? -1 : 1) / unit
  const meetings = pairsOf(players).map((pair, number) => {
    const { margins, overall } = results[number]
    const leads = noMoments()
    for (const [margin, deals] of Object.entries(margins)) addValue(leads, scale * Number(margin), deals)
    const means = [leads.sum / leads.count, -leads.sum / leads.count]
    const covariation = overall?.map((all, side) => scale * (scale * all.products - means[side] * all.leads))
    return { pair, leads, covariation }
  })
  const names = labelsOf(players)
  const rankOf = (rating: number): number => (Number.isNaN(rating) ? -Number.MAX_VALUE : rating)
  return fitRatings(players.length, meetings, isWins(metric) ? ELO : LINEAR, widest / unit)
    .map(({ value, interval }, at) => ({ name: names[at], rating: value, ratingInterval: interval }))
    .sort((one, other) => rankOf(other.rating) - rankOf(one.rating))
}

export function tournamentOf(
  plan: Plan,
  results: readonly TrialResult[],
  metric: Metric<unknown>,
): Tournament {
  const { game, seed, options, players, pairing } = plan.trial
  const names = labelsOf(players)
  const [low, high] = metric.range
  const meanOf = (margin: number): number =>
    (pairing === 'alone' ? margin : (margin + low + high) / 2) / metric.per

  const pairs = pairsOf(players).map((places, number): Pair => {
    const { mean, interval } = boundedMean(
      results[number].margins,
      marginRange(metric),
      riskOfPair(plan.trial),
    )
    const better = betterOf(plan, results[number], metric)
    return {
      players: [names[places[0]], names[places[1]]],
      games: results[number].tally.games,
      mean: meanOf(mean),
      interval: [meanOf(interval[0]), meanOf(interval[1])],
      better: better === undefined ? null : names[places[better]],
    }
  })

  return { game, seed, measure: metric.name, players: ratingsOf(plan, results, metric), pairs, options }
}
