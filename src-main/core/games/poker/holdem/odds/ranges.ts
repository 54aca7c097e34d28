/** What a rival is likely to hold, going by the betting of this hand as a book would read it. */
import type { Seat } from '@core/contract/seats'
import type { Public, View } from '../rules/types'
import { handOf } from './hands'
import { strengthWith } from './seven'
import { holdings, type Holding } from './starting-hands'

export interface Range {
  /** The strongest first, as the board stands. */
  holdings: Holding[]
  /** Running totals of their weights. */
  totals: Float64Array
}

/** The share of hands with which the book opens, by the number of players who are still to act. */
const OPENING = [0.2, 0.5, 0.42, 0.29, 0.22, 0.17, 0.14, 0.12, 0.11]
const OPENING_HEADS_UP = 0.7
/** What is left of a range after raising a raise, and the weight of a hand that the betting speaks against. */
const RERAISING = 0.35
const UNLIKELY = { start: 0.03, bet: 0.15 }
/** The share of the strongest hands that is kept by each bet and each call after the flop. */
const KEPT = { raise: 0.42, call: 0.7, fold: 1 }

/** For the seat that makes action number `at` of the hand. */
export function openingShare({ players }: Public, at: number): number {
  const dealt = players.filter(({ status }) => status !== 'out').length
  return dealt === 2 && at === 0 ? OPENING_HEADS_UP : OPENING[Math.max(0, dealt - 1 - at)]
}

/** The share of the best starting hands, and then of the strongest hands on this board, that the seat has acted like. */
function sharesOf(table: Public, seat: Seat): { start: number; made: number } {
  const shares = { start: 1, made: 1 }
  let raisers = 1
  table.actions.forEach(({ seat: actor, street, wager, amount, facing }, at) => {
    const isPreflop = street === 'preflop'
    if (isPreflop && wager === 'raise') raisers = facing <= 1 ? openingShare(table, at) : raisers * RERAISING
    if (actor !== seat || amount === 0) return
    if (!isPreflop) shares.made *= KEPT[wager]
    else shares.start = Math.min(shares.start, wager === 'raise' ? raisers : Math.min(0.7, 1.6 * raisers))
  })
  return shares
}

/** The holdings that the view leaves, the strongest first, by their places among starting hands. */
function placesAt({ hand, board }: View): Int32Array {
  const all = holdings()
  const isSeen = new Uint8Array(64)
  for (const card of [...hand, ...board]) isSeen[card] = 1
  // A holding's strength and its place among starting hands are packed into one number, which sorts quickly.
  const packed: number[] = []
  all.forEach(([a, b], place) => {
    if (!isSeen[a] && !isSeen[b])
      packed.push(place - (board.length > 0 ? strengthWith(a, b, board) << 11 : 0))
  })
  return Int32Array.from(packed)
    .sort()
    .map((each) => each & 2047)
}

/** From weights by hand. */
export function inOrder(view: View, ranges: readonly Float64Array[]): Range[] {
  const sorted = Array.from(placesAt(view), (place) => holdings()[place])
  return ranges.map((range) => {
    let total = 0
    return {
      holdings: sorted,
      totals: Float64Array.from(sorted, (holding) => (total += range[handOf(holding)])),
    }
  })
}

/** For each of `seats`. */
export function rangesOf(view: View, seats: readonly Seat[]): Range[] {
  const [all, places] = [holdings(), placesAt(view)]
  const sorted = Array.from(places, (place) => all[place])
  return seats.map((seat) => {
    const { start, made } = sharesOf(view, seat)
    const totals = new Float64Array(places.length)
    const weightAt = (at: number): number => (places[at] < start * all.length ? 1 : UNLIKELY.start)
    let whole = 0
    for (let at = 0; at < places.length; at++) whole += weightAt(at)
    for (let at = 0, before = 0, total = 0; at < places.length; before += weightAt(at++))
      totals[at] = total += weightAt(at) * (before < made * whole ? 1 : UNLIKELY.bet)
    return { holdings: sorted, totals }
  })
}
