/** Tight and aggressive play by the book: starting hands by position, bets for value, and draws by pot odds. */
import { clamp } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'
import { potWithin } from '../../betting/pots'
import { callCost, rivalsReach } from '../../betting/round'
import { rivalsOf } from '../../betting/seats'
import { openingShare } from '../odds/ranges'
import { topShare } from '../odds/starting-hands'
import { deadMoney, potRaise, raiseRange } from '../rules/betting'
import type { Bet, View } from '../rules/types'

/** In big blinds: with no more than this, a raise is all in. */
const SHORT_STACK = 12
/** How far from an even share towards certainty a hand's chance must be, to bet and to raise. */
const EDGE = { bet: 0.24, raise: 0.5, preflop: 0.16 }
/** What a call needs beyond its price while more bets can come. */
const MARGIN = { preflop: 0.07, later: 0.04 }

export const isUnopened = ({ phase, round }: View): boolean => phase === 'preflop' && round.bets <= 1

/** Before the flop, those who have yet to put anything in by choice will mostly fold. */
export function likelyRivals(view: View): Seat[] {
  const rivals = rivalsOf(view, view.seat)
  const keen = rivals.filter((seat) => view.players[seat].acted || view.players[seat].chips === 0)
  return view.phase === 'preflop' && keen.length > 0 ? keen : rivals
}

/** The chance at which a call breaks even. */
export function chanceNeeded(view: View): number {
  const cost = callCost(view, view.seat)
  return cost / (cost + deadMoney(view) + potWithin(view.players, view.players[view.seat].paid + cost))
}

/** Whether nothing more can be bet after a call. */
export function callEndsBetting(view: View): boolean {
  const { seat, players, phase, round } = view
  const isAllIn = callCost(view, seat) === players[seat].chips || rivalsReach(view, seat) <= round.highest
  return isAllIn || phase === 'river'
}

/** In whole small blinds. A raise that would leave little behind is all in. */
export function roundRaise(view: View, wanted: number): Bet {
  const range = raiseRange(view, view.seat)
  if (!range) return { kind: 'call' }
  const step = Math.ceil(view.bigBlind / 2)
  const to = wanted > 0.6 * range.max ? range.max : Math.round(wanted / step) * step
  return { kind: 'raise', to: clamp(Math.min(to, rivalsReach(view, view.seat)), range.min, range.max) }
}

function opening(view: View): Bet {
  const { seat, players, bigBlind, actions } = view
  const [top, cost] = [topShare(view.hand), callCost(view, seat)]
  const limpers = actions.filter(({ amount }) => amount > 0).length
  const usual = openingShare(view, actions.length) * (limpers > 0 && cost > 0 ? 0.7 : 1)
  const depth = Math.min(players[seat].bet + players[seat].chips, rivalsReach(view, seat)) / bigBlind
  const isShort = depth <= SHORT_STACK
  const share = isShort ? Math.min(1, usual * Math.max(1, Math.sqrt(SHORT_STACK / 2 / depth))) : usual
  if (top <= share) return roundRaise(view, isShort ? Infinity : (3 + limpers) * bigBlind)
  return { kind: cost === 0 || (limpers > 0 && !isShort && top <= 2 * share) ? 'call' : 'fold' }
}

/** `chance` is against `likelyRivals`, and is asked for only where it matters. */
export function byTheBook(view: View, chance: () => number): Bet {
  if (isUnopened(view)) return opening(view)
  const { seat, phase } = view
  const [cost, range, own] = [callCost(view, seat), raiseRange(view, seat), chance()]
  const even = 1 / (1 + likelyRivals(view).length)
  const edge = phase === 'preflop' ? EDGE.preflop : cost > 0 ? EDGE.raise : EDGE.bet
  if (range && own >= even + (1 - even) * edge)
    return roundRaise(view, potRaise(view, seat, phase === 'preflop' ? 1 : 0.7, range))
  if (cost === 0) return { kind: 'call' }
  const margin = callEndsBetting(view) ? 0 : phase === 'preflop' ? MARGIN.preflop : MARGIN.later
  return { kind: own - chanceNeeded(view) >= margin ? 'call' : 'fold' }
}
