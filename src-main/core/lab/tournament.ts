/** Who is best: the JSON of `tournament`, a stable interface to which fields may only be added. */
import type { Metric } from '@core/contract/experiment'
import { addValue, noMoments } from '@core/contract/moments'
import type { Options } from '@core/contract/options'
import type { Messages } from '@core/messages'
import { describeFault } from './bot-fault'
import { boundedMean, type Interval } from './confidence'
import { labelsOf } from './lineup'
import { pairsOf, type Plan } from './plan'
import { ELO, fitRatings, LINEAR } from './ratings'
import { betterOf, marginRange, riskOfPair, type TrialResult } from './results'
import { isWins } from './metric'
import { isRetired } from './scores'
import { totalsOf, type Total } from './totals'

export interface Pair {
  players: [string, string]
  games: number
  /** The first player's share of wins or chips a hand; in a game for one, their figure less the other's. */
  mean: number
  interval: Interval
  better: string | null
}

interface Rated {
  name: string
  rating: number
  ratingInterval: Interval
}

export interface Standing extends Rated, Pick<Total, 'wins' | 'draws' | 'losses' | 'forfeits'> {
  /** From 1. Equal ratings share a place, and a player that never played, or was put out, has none. */
  place: number | null
  games: number
  /** `game` counts from 1, within the pair. */
  faults: { game: number; against: string; message: string }[]
  /** Those whom the games cannot tell it from. */
  levelWith: string[]
}

export interface Tournament {
  game: string
  seed: number
  measure: string
  /** Best first. Whoever has not played comes last, with a rating of `NaN`, which JSON has as `null`. */
  players: Standing[]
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

/** By place in the line-up. Games against those who are `out` do not count: some met them, and others were given the wins. */
export function ratingsOf(
  { trial: { players, pairing } }: Plan,
  results: readonly TrialResult[],
  metric: Metric<unknown>,
  out: readonly boolean[] = [],
): Rated[] {
  const widest = marginRange(metric)[1]
  // Wins lead by -1 to 1. Otherwise a lead is in the measure itself, for one game.
  const unit = isWins(metric) ? widest : metric.per * (pairing === 'alone' ? 1 : 2)
  const scale = (metric.lowerIsBetter ? -1 : 1) / unit
  const meetings = pairsOf(players).map((pair, number) => {
    const { margins, overall } = results[number]
    const leads = noMoments()
    const counted = pair.some((place) => out[place]) ? {} : margins
    for (const [margin, deals] of Object.entries(counted)) addValue(leads, scale * Number(margin), deals)
    const means = [leads.sum / leads.count, -leads.sum / leads.count]
    const covariation = overall?.map((all, side) => scale * (scale * all.products - means[side] * all.leads))
    return { pair, leads, covariation }
  })
  const names = labelsOf(players)
  return fitRatings(players.length, meetings, isWins(metric) ? ELO : LINEAR, widest / unit).map(
    ({ value, interval }, at) => ({ name: names[at], rating: value, ratingInterval: interval }),
  )
}

/** Best first, and those who have not played last. */
function standingsFrom(rated: Rated[], totals: Total[], pairs: Pair[], t: Messages): Standing[] {
  const clear = new Set(
    pairs.flatMap(({ players: [one, other], better }) =>
      better === null ? [] : [`${one}\n${other}`, `${other}\n${one}`],
    ),
  )
  const isLevel = (one: Rated, other: Rated): boolean =>
    one.ratingInterval[0] <= other.ratingInterval[1] &&
    other.ratingInterval[0] <= one.ratingInterval[1] &&
    !clear.has(`${one.name}\n${other.name}`)
  const rankOf = (at: number): number =>
    Number.isNaN(rated[at].rating) ? -Number.MAX_VALUE : rated[at].rating
  const isOut = (at: number): number => Number(isRetired(totals[at].streak))
  const order = [...rated.keys()].sort(
    (one, other) =>
      rankOf(other) - rankOf(one) || isOut(one) - isOut(other) || totals[other].wins - totals[one].wins,
  )
  return order.map((at) => {
    const { wins, draws, losses, forfeits, faults, streak } = totals[at]
    const games = wins + draws + losses
    return {
      ...rated[at],
      place:
        isRetired(streak) || (games === 0 && Number.isNaN(rated[at].rating))
          ? null
          : 1 + order.findIndex((other) => rankOf(other) === rankOf(at)),
      ...{ games, wins, draws, losses, forfeits },
      faults: faults.map((fault) => ({
        game: fault.index + 1,
        against: rated[fault.rival].name,
        message: describeFault(t, fault),
      })),
      levelWith: order.flatMap((other) =>
        other !== at && isLevel(rated[at], rated[other]) ? rated[other].name : [],
      ),
    }
  })
}

export function tournamentOf(
  plan: Plan,
  results: readonly TrialResult[],
  metric: Metric<unknown>,
  t: Messages,
): Tournament {
  const { game, seed, options, players, pairing } = plan.trial
  const names = labelsOf(players)
  const [low, high] = metric.range
  const meanOf = (margin: number): number =>
    (pairing === 'alone' ? margin : (margin + low + high) / 2) / metric.per

  const totals = totalsOf(plan.trial, results, metric)
  const absent = totals.map(({ isAbsent }) => isAbsent)
  const pairs = pairsOf(players).map((places, number): Pair => {
    const result = places.every((place) => absent[place])
      ? { ...results[number], margins: {} }
      : results[number]
    const { mean, interval } = boundedMean(result.margins, marginRange(metric), riskOfPair(plan.trial))
    const better = betterOf(plan, result, metric)
    return {
      players: [names[places[0]], names[places[1]]],
      games: results[number].tally.games,
      mean: meanOf(mean),
      interval: [meanOf(interval[0]), meanOf(interval[1])],
      better: better === undefined ? null : names[places[better]],
    }
  })

  const out = totals.map(({ streak }) => isRetired(streak))
  const standings = standingsFrom(ratingsOf(plan, results, metric, out), totals, pairs, t)
  return { game, seed, measure: metric.name, players: standings, pairs, options }
}
