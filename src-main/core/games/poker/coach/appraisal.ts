/** What the coach knows about a position. It depends on the view alone, so a hint and a review agree. */
import { Random } from '@core/contract/random'
import { kindOf, type Seat } from '@core/contract/seats'
import { expertStrategy } from '../bots/expert'
import { novice } from '../bots/novice'
import { steady } from '../bots/steady'
import { wholePot } from '../betting/pots'
import { step } from '../rules/stakes'
import type { Move, View } from '../rules/types'
import { endingOf, startOf } from '../strategy/holdings'
import { Lookahead, type OwnHands } from '../strategy/lookahead'
import { bestDraw } from '../strategy/prospects'
import {
  atShowdown,
  chancesAgainst,
  readRivals,
  USUAL_DRAW,
  withSlips,
  type Ranges,
  type StrategyAt,
} from '../strategy/reading'
import { solved } from '../strategy/solved'
import { strategyOf, type Strategy } from '../strategy/strategy'

/** Anyone else, a person or a user's bot, is read as Expert. */
const BY_RULES = new Map([
  ['novice', strategyOf(novice)],
  ['steady', strategyOf(steady)],
])

function strategiesAt({ seats }: View, otherwise: Strategy): StrategyAt {
  return (seat: Seat) => BY_RULES.get(seats[seat]) ?? otherwise
}

export interface Reading {
  strategyAt: StrategyAt
  /** As they are now, and as they would be shown if everyone stayed in. */
  ranges: Ranges
  shown: Ranges
  /** That the player's hand would then be the best, a tie counting half. */
  chance: number
  /** The number of cards that gives that chance, if the player has yet to draw. */
  count?: number
}

export function readTable(view: View): Reading {
  const strategyAt = strategiesAt(view, expertStrategy)
  const isComputer = (seat: Seat): boolean => kindOf(view.seats[seat]) === 'computer'
  const ranges = readRivals(view, view.seat, (seat) =>
    isComputer(seat) ? strategyAt(seat) : withSlips(expertStrategy),
  )
  const shown = atShowdown(view, ranges, strategyAt, USUAL_DRAW)
  const chances = chancesAgainst(shown)
  if (view.phase === 'second-round')
    return { strategyAt, ranges, shown, chance: chances[endingOf(view.hand)] }
  const { count, worth } = bestDraw(startOf(view.hand), chances)
  return { strategyAt, ranges, shown, chance: worth, count }
}

/** The deals that stand for the rivals' hands. Each `sample` has others. */
export interface Sampling {
  sample: 'choosing' | 'measuring'
  effort?: number
}

/** A deal after the draw has much less of the tree to go through. */
function dealsFor({ phase }: View, effort = 1): number {
  return Math.ceil(effort * (phase === 'second-round' ? 4000 : 1200))
}

/**
 * Set so that worths are, on average, those that many more deals give. With more caution a hand's later chances are
 * undervalued, and a review takes them for luck when they come; with less, the deals are learnt by heart.
 */
const caution = { share: 0.2, fewestDeals: 1 }

export function lookAhead(
  view: View,
  { ranges }: Reading,
  own: OwnHands,
  { sample, effort }: Sampling,
): Lookahead {
  // Expert's own strategy reads the table when chips are short, which is too slow for every branch.
  const strategyAt = strategiesAt(view, solved)
  const deals = dealsFor(view, effort)
  const random = new Random(deals + Number(sample === 'measuring'))
  return new Lookahead({ table: view, seat: view.seat, own, ranges, strategyAt, deals, random, caution })
}

/** In bets: for what the reading leaves out, such as the cards that the player holds. */
const MODEL_NOISE = 0.05
/** In Showdown, for each rival. Nothing is sampled there, but the reading leaves out the same. */
const SHOWDOWN_NOISE = 0.04

/** The gap between two worths that means nothing: the above, and about two standard errors of the deals. */
export function noiseOf(view: View, effort?: number): number {
  if (view.options.mode === 'showdown') return SHOWDOWN_NOISE * (view.players.length - 1)
  return MODEL_NOISE * step(view) + (wholePot(view) + 2 * step(view)) / Math.sqrt(dealsFor(view, effort))
}

export interface Option {
  move: Move
  /** Chips to be expected from here on. */
  worth: number
  /** How often Expert makes this move with this hand. */
  share: number
}

/** Of the moves that are worth about the most, the one that Expert makes most. `options` are best first. */
export function adviceAmong(options: Option[], noise: number): Option {
  return options
    .filter(({ worth }) => worth >= options[0].worth - noise)
    .reduce((best, each) => (each.share > best.share ? each : best))
}
