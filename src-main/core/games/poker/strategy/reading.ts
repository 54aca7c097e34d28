/**
 * What each rival is likely to hold, by Bayes' rule: replay the hand, and weigh every holding by the chance
 * that the rival's own strategy would have made each move with it. Hands are taken to be independent.
 */
import { sum } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'
import { HandRank } from '../model/hand-rank'
import { openHand } from '../rules/course'
import { rivalsOf } from '../betting/seats'
import { WAGERS } from '../betting/types'
import type { Player, Public } from '../rules/types'
import { endings, starts } from './holdings'
import { addProspect, prospect } from './prospects'
import type { Mix } from './rows'
import { CALL, RAISE } from './spot'
import { after, type Strategy } from './strategy'
import { DRAW_CHOICES } from './throws'

/** The chance of each holding: of each start until the player has drawn, and then of each ending. */
export type Range = Float64Array

/** For each rival still in the hand. */
export type Ranges = Map<Seat, Range>

export type StrategyAt = (seat: Seat) => Strategy

/** So that a move which the strategy makes with no hand at all tells nothing. */
const TRACE = 1e-7
const SLIP = 0.003
/** A raise out of the book is likelier to come from two pair or better. */
const EAGER_SLIP = 0.03

/**
 * For reading someone who is only taken to follow a strategy: any hand may make any move now and then.
 * Otherwise a bet that the strategy makes only with four of a kind would prove four of a kind.
 */
export function withSlips(strategy: Strategy): Strategy {
  return (table) => {
    const mixOf = strategy(table)
    const holdings = table.phase === 'second-round' ? endings() : starts()
    return (holding) => {
      const isEager = table.phase !== 'draw' && holdings[holding].value.rank >= HandRank.TWO_PAIR
      return mixOf(holding).map(
        (chance, choice) => chance + (isEager && choice === RAISE ? EAGER_SLIP : SLIP),
      )
    }
  }
}

function normalised(range: Range): Range {
  const total = sum(range)
  return range.map((chance) => chance / total)
}

function asDealt(table: Public): Public {
  const players = table.players.map((player): Player => {
    const status = player.status === 'out' ? 'out' : 'in'
    return { ...player, chips: player.chips + player.paid, bet: 0, paid: 0, status, acted: false, drew: null }
  })
  const dealt = { ...table, players, round: { bets: 0, level: 0, highest: 0 }, actions: [] }
  openHand(dealt)
  return dealt
}

/** The part of a range that makes this choice, as it is afterwards. */
function narrowed(table: Public, range: Range, mixOf: (holding: number) => Mix, choice: number): Range {
  const chosen = range.map((chance, holding) => chance * (mixOf(holding)[choice] + TRACE))
  if (table.phase !== 'draw') return chosen
  const drawn = new Float64Array(endings().length)
  const least = TRACE * sum(chosen)
  chosen.forEach((chance, start) => chance > least && addProspect(drawn, prospect(start, choice), chance))
  return drawn
}

export function readRivals(now: Public, seat: Seat, strategyAt: StrategyAt): Ranges {
  const dealt = Float64Array.from(starts(), ({ chance }) => chance)
  const ranges: Ranges = new Map(rivalsOf(now, seat).map((rival) => [rival, dealt]))
  for (let table = asDealt(now); ;) {
    const { turn, phase, actions } = table
    const wager = now.actions.at(actions.length)?.wager
    const choice = phase === 'draw' ? now.players[turn].drew : wager ? WAGERS.indexOf(wager) : null
    if (choice === null) return ranges
    const range = ranges.get(turn)
    if (range) ranges.set(turn, normalised(narrowed(table, range, strategyAt(turn)(table), choice)))
    table = after(table, choice)
  }
}

/** The endings that the rivals would show if all stayed in. Each draws as if those before made their likeliest draws. */
export function atShowdown(now: Public, ranges: Ranges, strategyAt: StrategyAt, ownDraw: number): Ranges {
  const shown = new Map(ranges)
  let table = now
  while (table.phase === 'first-round') table = after(table, CALL)
  while (table.phase === 'draw') {
    const range = ranges.get(table.turn)
    let likeliest = ownDraw
    if (range) {
      const mixOf = strategyAt(table.turn)(table)
      const drawn = new Float64Array(endings().length)
      const shares = new Array<number>(DRAW_CHOICES).fill(0)
      range.forEach((chance, start) =>
        mixOf(start).forEach((share, count) => {
          shares[count] += chance * share
          if (share > 0) addProspect(drawn, prospect(start, count), chance * share)
        }),
      )
      shown.set(table.turn, drawn)
      likeliest = shares.indexOf(Math.max(...shares))
    }
    table = after(table, likeliest)
  }
  return shown
}

/** By ending: the share of a range of endings that it beats, a tie counting half. */
function beaten(range: Range): Float64Array {
  const shares = new Float64Array(range.length)
  for (let ending = 0, below = 0; ending < range.length; below += range[ending++]) {
    shares[ending] = below + range[ending] / 2
  }
  return shares
}

/** By ending: the chance of beating all of them. */
export function chancesAgainst(shown: Ranges): Float64Array {
  return [...shown.values()].map(beaten).reduce((all, each) => all.map((chance, at) => chance * each[at]))
}

/** By ending: what it can expect to score in Showdown, where it takes a chip from each hand that it beats. */
export function scoresAgainst(shown: Ranges): Float64Array {
  return [...shown.values()]
    .map((range) => beaten(range).map((chance) => 2 * chance - 1))
    .reduce((all, each) => all.map((score, at) => score + each[at]))
}

/** How many cards most hands change, for when a player's own draw is not known yet. */
export const USUAL_DRAW = 3
