import type { Seat } from '@core/contract/seats'
import { rankOf, type Card } from '@core/games/poker/cards/card'
import { evaluate } from '@core/games/poker/model/evaluators'
import type { HandResult } from '@core/games/poker/rules/types'
import type { Plan } from '../shared/table/seating'
import { decisive } from './narrate'

/** The cards of a shown hand that make its rank, and the kicker too where that decided the showdown. */
export function cardsThatCount(result: HandResult | null, seat: Seat): Card[] | undefined {
  const position = result?.shown.findIndex((hand) => hand.seat === seat) ?? -1
  if (!result || position === -1) return undefined
  const { cards } = result.shown[position]
  const difference = decisive(result)
  const kicker = difference?.kind === 'kicker' ? [difference.ours, difference.theirs].at(position) : undefined
  const { made } = evaluate(cards)
  return cards.filter((card) => made.includes(rankOf(card)) || rankOf(card) === kicker)
}

export const PLAN: Plan = { width: 49, height: 40, eachSide: [0, 0, 0, 1, 1, 1] }
