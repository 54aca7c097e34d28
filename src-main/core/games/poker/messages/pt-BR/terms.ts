import { LOWEST_RANK, rankOf, suitOf, type Card, type Rank } from '../../cards/card'
import type { HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import { number, percent, plural } from '@core/messages/pt-BR/formats'

const ONE = 'dois três quatro cinco seis sete oito nove dez valete dama rei ás'.split(' ')
const MANY = 'dois três quatros cincos seis setes oitos noves dez valetes damas reis ases'.split(' ')
const INDICES = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ')
export const SUITS = ['paus', 'ouros', 'copas', 'espadas']
/** By `HandRank`, as they stand in a sentence. */
export const A_RANK = [
  'uma carta alta',
  'um par',
  'dois pares',
  'uma trinca',
  'uma sequência',
  'um flush',
  'um full house',
  'uma quadra',
  'um straight flush',
]

export const one = (rank: Rank): string => ONE[rank - LOWEST_RANK]
const theOne = (rank: Rank): string => `${one(rank) === 'dama' ? 'a' : 'o'} ${one(rank)}`
export const many = (rank: Rank): string => MANY[rank - LOWEST_RANK]
export const index = (card: Card): string => INDICES[rankOf(card) - LOWEST_RANK]
export const cards = (list: readonly Card[]): string =>
  list.map((card) => index(card) + '♣♦♥♠'[suitOf(card)]).join(' ')
export const cardCount = (count: number): string => plural(count, '# carta', '# cartas')
export const chips = (count: number): string => plural(count, '# ficha', '# fichas')
export const hands = (count: number): string => plural(count, '# mão', '# mãos')

export function roughly(chance: number): string {
  if (chance < 0.01) return `menos de ${percent(0.01)}`
  return chance > 0.99 ? `mais de ${percent(0.99)}` : `cerca de ${percent(chance)}`
}

export function hand({ rank, made: [first, second] }: HandValue): string {
  return [
    `${one(first)} como carta alta`,
    `par de ${many(first)}`,
    `dois pares, de ${many(first)} e de ${many(second)}`,
    `trinca de ${many(first)}`,
    `sequência até ${theOne(first)}`,
    `flush de ${one(first)}`,
    `full house de ${many(first)} com ${many(second)}`,
    `quadra de ${many(first)}`,
    `straight flush até ${theOne(first)}`,
  ][rank]
}

export function wagerName({ wager, amount, total, facing }: Wagered): string {
  if (wager === 'fold') return 'Desistir'
  if (wager === 'call') return amount === 0 ? 'Passar' : `Pagar ${number(amount)}`
  return facing === 0 ? `Apostar ${number(total)}` : `Aumentar para ${number(total)}`
}
