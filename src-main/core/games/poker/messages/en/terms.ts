import { LOWEST_RANK, rankOf, suitOf, type Card, type Rank } from '../../cards/card'
import type { HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import { number, percent, plural } from '@core/messages/en/formats'

const ONE = 'two three four five six seven eight nine ten jack queen king ace'.split(' ')
const MANY = 'twos threes fours fives sixes sevens eights nines tens jacks queens kings aces'.split(' ')
const INDICES = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ')
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades']
/** By `HandRank`, as they stand in a sentence. */
export const A_RANK = [
  'a high card',
  'a pair',
  'two pair',
  'three of a kind',
  'a straight',
  'a flush',
  'a full house',
  'four of a kind',
  'a straight flush',
]

export const one = (rank: Rank) => ONE[rank - LOWEST_RANK]
export const many = (rank: Rank) => MANY[rank - LOWEST_RANK]
export const index = (card: Card) => INDICES[rankOf(card) - LOWEST_RANK]
export const cards = (list: readonly Card[]) =>
  list.map((card) => index(card) + '♣♦♥♠'[suitOf(card)]).join(' ')
export const chips = (count: number) => plural(count, '# chip', '# chips')

export function roughly(chance: number): string {
  if (chance < 0.01) return `under ${percent(0.01)}`
  return chance > 0.99 ? `over ${percent(0.99)}` : `about ${percent(chance)}`
}

export function hand({ rank, made: [first, second] }: HandValue): string {
  return [
    `${one(first)} high`,
    `a pair of ${many(first)}`,
    `two pair, ${many(first)} and ${many(second)}`,
    `three ${many(first)}`,
    `a straight, ${one(first)} high`,
    `a flush, ${one(first)} high`,
    `a full house, ${many(first)} over ${many(second)}`,
    `four ${many(first)}`,
    `a straight flush, ${one(first)} high`,
  ][rank]
}

export function wagerName({ wager, amount, total, facing }: Wagered): string {
  if (wager === 'fold') return 'Fold'
  if (wager === 'call') return amount === 0 ? 'Check' : `Call ${number(amount)}`
  return facing === 0 ? `Bet ${number(total)}` : `Raise to ${number(total)}`
}
