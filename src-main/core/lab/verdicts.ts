/** The answer to each question, in plain sentences. */
import type { Metric } from '@core/contract/experiment'
import { share, summarise } from '@core/contract/moments'
import { seatNames } from '@core/seating/seat-names'
import type { Messages } from '@core/messages'
import type { Comparison } from './compare'
import { FEWEST_GAMES, zFor } from './confidence'
import { labelsOf } from './lineup'
import { pairsOf, type Trial } from './plan'
import type { Findings } from './report'
import { estimateText, seatSharesOf, standingsOf, type Estimate } from './standings'
import { countedGames, lengthName } from './tally'
import { pairsOfPlayer, type Tournament } from './tournament'
import { firstPlayerName, variantName } from './variants'
import { WINS, writeMerit } from './metric'

const RIVALS_NAMED = 4

export interface Verdict {
  headline: string
  lines: string[]
}

export interface Context {
  t: Messages
  trial: Trial
  metric: Metric<string>
}

function tooFew(t: Messages): Verdict {
  return { headline: t.lab.verdict.tooFew(FEWEST_GAMES), lines: [] }
}

function meritText({ value, interval }: Estimate, metric: Metric<unknown>, t: Messages): string {
  return estimateText(value, interval, (amount) => writeMerit(metric, amount, t), t)
}

/** What the player at `place` in the line-up came to. */
export function figureOf({ t, trial, metric }: Context, { tally }: Findings, place: number): string {
  const name = seatNames(t, trial.game, trial.players)[place]
  return t.lab.verdict.figure(name, metric.label, meritText(standingsOf(tally, metric)[place], metric, t))
}

export function playersVerdict(context: Context, findings: Findings): Verdict {
  const [{ t, trial, metric }, { tally }] = [context, findings]
  const { verdict } = t.lab
  const names = seatNames(t, trial.game, trial.players)
  const ranked = standingsOf(tally, metric)
    .map((standing, player) => ({ ...standing, player, name: names[player] }))
    .sort((one, other) => (other.value - one.value) * (metric.lowerIsBetter ? -1 : 1))
  const [leader, ...rest] = ranked
  const lines = [figureOf(context, findings, leader.player)]
  if (rest.length === 0) {
    const { wins } = tally.players[0]
    const headline = verdict.alone(leader.name, share(wins, tally.games))
    if (countedGames(tally) === 0) return { headline, lines: [] }
    // Where nobody wins, as in a maze, only the figure says anything.
    return wins === 0 ? { headline: lines[0], lines: [] } : { headline, lines }
  }
  if (countedGames(tally) < FEWEST_GAMES) return tooFew(t)
  // What one gains the others lose, so the errors are added whole.
  const z = zFor(pairsOf(names).length)
  const level = rest.filter(
    ({ value, error }) => Math.abs(leader.value - value) <= z * (leader.error + error),
  )
  const close = [leader, ...level].map(({ name }) => name)
  return { headline: level.length === 0 ? verdict.ahead(leader.name) : verdict.level(close), lines }
}

export function seatsVerdict({ t, trial }: Omit<Context, 'metric'>, { tally }: Findings): Verdict {
  const { verdict } = t.lab
  if (trial.fixedSeats && new Set(trial.players).size > 1) return { headline: verdict.seatsFixed, lines: [] }
  if (countedGames(tally) < FEWEST_GAMES) return tooFew(t)
  if (tally.draws === countedGames(tally)) return { headline: verdict.allDrawn, lines: [] }
  const shares = seatSharesOf(tally).map((estimate, seat) => ({ ...estimate, seat }))
  const fair = 1 / shares.length
  const ranked = shares.toSorted((one, other) => other.value - one.value)
  const edge = ranked.find(({ interval }) => interval[0] > fair)
  const handicap = ranked.findLast(({ interval }) => interval[1] < fair)
  const named = edge ?? handicap ?? shares[0]
  const number = named.seat + 1
  return {
    headline: edge ? verdict.seatEdge(number) : handicap ? verdict.seatHandicap(number) : verdict.seatsLevel,
    lines: [verdict.seatShare(number, meritText(named, WINS, t), writeMerit(WINS, fair, t))],
  }
}

function unbeaten(leader: string, rivals: string[], { lab: { verdict } }: Messages): string {
  return rivals.length > RIVALS_NAMED
    ? verdict.noBestOfMany(leader, rivals.length)
    : verdict.noBest(leader, rivals)
}

/** What a pair's figure is. */
export function pairLabel({ t, trial, metric }: Context): string {
  return trial.pairing === 'alone' ? t.lab.differenceIn(metric.label) : metric.label
}

export function tournamentVerdict(context: Context, { players, pairs }: Tournament): Verdict {
  const { t, trial, metric } = context
  const { verdict } = t.lab
  const [labels, names] = [labelsOf(trial.players), seatNames(t, trial.game, trial.players)]
  const nameOf = (label: string): string => names[labels.indexOf(label)]
  // A player that forfeits every game is beaten, however few the games.
  const contenders = players.flatMap(({ name, games, forfeits }) =>
    games > 0 && forfeits === games ? [] : name,
  )
  const rivalsOf = (name: string): string[] =>
    pairsOfPlayer(pairs, name, metric).flatMap(({ better, players: [, other] }) =>
      better === name || !contenders.includes(other) ? [] : nameOf(other),
    )
  const leader = players[0].name
  const best = contenders.find((name) => rivalsOf(name).length === 0)

  if (players[0].place === null) {
    const hasPlayed = players.some(({ games, forfeits }) => games > forfeits)
    return { headline: hasPlayed ? t.tournament.allOut : verdict.nobodyPlayed, lines: [] }
  }
  if (pairs.length > 1) {
    const clear = verdict.clearPairs(pairs.filter(({ better }) => better !== null).length, pairs.length)
    if (best === undefined) return { headline: unbeaten(nameOf(leader), rivalsOf(leader), t), lines: [clear] }
    const outrated = best === leader ? [] : [verdict.outrated(nameOf(leader))]
    return { headline: verdict.best(nameOf(best)), lines: [...outrated, clear] }
  }
  const [{ players: pair, better, mean, interval }] = pairsOfPlayer(pairs, leader, metric)
  return {
    headline: better === leader ? verdict.better(nameOf(leader), nameOf(pair[1])) : verdict.level(names),
    lines: [
      verdict.figure(nameOf(leader), pairLabel(context), meritText({ value: mean, interval }, metric, t)),
    ],
  }
}

/** `findings` and `merits`, the first player's, start with the baseline's. */
export function comparisonVerdict(
  { t, trial, metric }: Context,
  { variants }: Comparison,
  findings: readonly Findings[],
  merits: readonly number[],
): Verdict {
  const { verdict } = t.lab
  if (findings.some(({ tally }) => countedGames(tally) < FEWEST_GAMES)) return tooFew(t)
  const length = lengthName(findings[0].tally)
  const lengthAt = (at: number): string => t.formats.number(summarise(findings[at].tally[length]).mean, 2)
  const meritAt = (at: number): string => writeMerit(metric, merits[at], t)
  const player = firstPlayerName(t, trial, variants)

  /** The greatest real difference in each direction, the greater first. */
  function extremes(measure: 0 | 1): { at: number; change: string; isUp: boolean }[] {
    const real = variants
      .map((variant, at) => ({
        ...variant.differences[measure],
        at: at + 1,
        change: variantName(t, trial, variant),
      }))
      .filter(({ real }) => real)
      .sort((one, other) => Math.abs(other.value) - Math.abs(one.value))
      .map((found) => ({ ...found, isUp: found.value > 0 }))
    return real.filter(({ isUp }, rank) => real.findIndex((other) => other.isUp === isUp) === rank)
  }
  const sentences = [
    ...extremes(0).map(({ at, change, isUp }) => [
      (isUp ? verdict.longer : verdict.shorter)(change),
      verdict.against(findings[0].labels[length], lengthAt(at), lengthAt(0)),
    ]),
    ...extremes(1).map(({ at, change, isUp }) => [
      (isUp === !metric.lowerIsBetter ? verdict.helps : verdict.hurts)(change, player),
      verdict.against(metric.label, meritAt(at), meritAt(0)),
    ]),
  ]
  if (sentences.length === 0) return { headline: verdict.noChange, lines: [] }
  const [[headline, figures], ...rest] = sentences
  const telling = variants.filter(({ differences }) => differences.some(({ real }) => real)).length
  const count = variants.length > 1 ? [verdict.changes(telling, variants.length)] : []
  return { headline, lines: [figures, ...rest.map((pair) => pair.join(' ')), ...count] }
}
