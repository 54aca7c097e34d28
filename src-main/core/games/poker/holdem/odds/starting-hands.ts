/** The 1,326 starting hands, in the order of Bill Chen's formula. */
import { ACE, allCards, JACK, rankOf, suitOf, type Card } from '../../cards/card'
import { lazy } from '../../odds/lazy'

export type Holding = readonly [Card, Card]

const COURT_POINTS = [6, 7, 8, 10]
const GAP_PENALTIES = [0, 1, 2, 4, 5]

/** Higher cards break a tie. */
function pointsOf([a, b]: readonly Card[]): number {
  const [high, low] = [Math.max(rankOf(a), rankOf(b)), Math.min(rankOf(a), rankOf(b))]
  const points = COURT_POINTS[high - JACK] ?? high / 2
  const tieBreak = (high * ACE + low) / 1000
  // A small pair is worth more than the formula allows, where it can win a whole stack.
  if (high === low) return Math.max(2 * points, 6 + high / 4) + tieBreak
  const gap = high - low - 1
  const connects = gap < 2 && high <= JACK
  return (
    points +
    2 * Number(suitOf(a) === suitOf(b)) +
    Number(connects) -
    GAP_PENALTIES[Math.min(gap, 4)] +
    tieBreak
  )
}

/** The best first. */
export const holdings = lazy((): Holding[] =>
  allCards()
    .flatMap((high) => Array.from({ length: high }, (_, low): Holding => [high, low]))
    .sort((one, other) => pointsOf(other) - pointsOf(one)),
)

const sharesByPoints = lazy(
  () => new Map(holdings().map((hand, at, all) => [pointsOf(hand), (at + 1) / all.length])),
)

/** The share of all starting hands that are as good or better. */
export function topShare(hand: readonly Card[]): number {
  return sharesByPoints().get(pointsOf(hand)) as number
}
