/** Plays by the book: a least hand for each call and raise, textbook draws, and no bluffs. */
import { pokerWords } from '../messages'
import { callCost } from '../betting/round'
import { raiseRefusal } from '../rules/betting'
import { ACE, JACK, type Rank } from '../cards/card'
import { evaluate } from '../model/evaluators'
import { HandRank, type HandValue } from '../model/hand-rank'
import { rivalsOf } from '../betting/seats'
import type { Wager } from '../betting/types'
import type { View } from '../rules/types'
import { botFrom } from './bot'
import { oddCardOut, textbookThrow } from '../strategy/textbook'

/** The least hand that will do: a rank, and the leading card if that matters. */
type Least = [HandRank, Rank?]

const { HIGH_CARD, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FULL_HOUSE } = HandRank

/** By the bets faced. With more bets than there are rows, the last row holds. */
const BEFORE_THE_DRAW: { call: Least; raise: Least }[] = [
  { call: [ONE_PAIR, 7], raise: [ONE_PAIR, JACK] },
  { call: [ONE_PAIR, 9], raise: [TWO_PAIR, JACK] },
  { call: [ONE_PAIR, JACK], raise: [THREE_OF_A_KIND, JACK] },
]
const AFTER_THE_DRAW: { call: Least; raise: Least }[] = [
  { call: [HIGH_CARD], raise: [ONE_PAIR, ACE] },
  { call: [ONE_PAIR, JACK], raise: [THREE_OF_A_KIND, 8] },
  { call: [TWO_PAIR], raise: [FULL_HOUSE] },
  { call: [STRAIGHT], raise: [FULL_HOUSE, JACK] },
]

/** Against a single rival, far less is worth a look at the draw. */
const LEAST_HEADS_UP: Least = [HIGH_CARD, ACE]

function reaches({ rank, made }: HandValue, [leastRank, leastCard = 0]: Least): boolean {
  return rank > leastRank || (rank === leastRank && made[0] >= leastCard)
}

function choose(view: View): Wager {
  const value = evaluate(view.hand)
  const early = view.phase === 'first-round'
  const rows = early ? BEFORE_THE_DRAW : AFTER_THE_DRAW
  const row = rows[Math.min(view.round.bets - (early ? 1 : 0), rows.length - 1)]
  if (reaches(value, row.raise) && !raiseRefusal(view, view.seat)) return 'raise'
  if (reaches(value, row.call) || callCost(view, view.seat) === 0) return 'call'
  if (!early || view.round.bets > 2) return 'fold'
  const headsUp = rivalsOf(view, view.seat).length === 1
  return oddCardOut(view.hand) !== undefined || (headsUp && reaches(value, LEAST_HEADS_UP)) ? 'call' : 'fold'
}

export const steady = botFrom({
  wager(view) {
    const wager = choose(view)
    return { wager, why: (t) => pokerWords(t).why.byTheBook[wager] }
  },
  draw: ({ hand }) => ({ thrown: textbookThrow(hand), why: (t) => pokerWords(t).why.textbookDraw }),
})
