import { LOWEST_RANK, rankOf, suitOf, type Card, type Rank } from '../../cards/card'
import type { HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import { number, percent, plural, withArticle } from '@core/messages/it/formats'

const ONE = 'due tre quattro cinque sei sette otto nove dieci jack donna re asso'.split(' ')
const MANY = 'due tre quattro cinque sei sette otto nove dieci jack donne re assi'.split(' ')
const INDICES = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ')
export const SUITS = ['fiori', 'quadri', 'cuori', 'picche']
/** By `HandRank`, as they stand in a sentence. */
export const A_RANK = [
  'una carta alta',
  'una coppia',
  'una doppia coppia',
  'un tris',
  'una scala',
  'un colore',
  'un full',
  'un poker',
  'una scala colore',
]

export const one = (rank: Rank): string => ONE[rank - LOWEST_RANK]
export const many = (rank: Rank): string => MANY[rank - LOWEST_RANK]
const upTo = (rank: Rank): string => (one(rank) === 'donna' ? 'alla donna' : withArticle('al', one(rank)))
export const index = (card: Card): string => INDICES[rankOf(card) - LOWEST_RANK]
export const cards = (list: readonly Card[]): string =>
  list.map((card) => index(card) + '♣♦♥♠'[suitOf(card)]).join(' ')
export const chips = (count: number): string => plural(count, '# fiche', '# fiches')
export const cardCount = (count: number): string => plural(count, '# carta', '# carte')
export const uncalled = (count: number): string => `${chips(count)} che nessuno ha visto`
export const inCases = (share: number, decimals = 0): string =>
  `${withArticle('nel', percent(share, decimals))} dei casi`

export function chances(chance: number): string {
  if (chance < 0.01) return `meno ${withArticle('del', percent(0.01))} di probabilità`
  if (chance > 0.99) return `più ${withArticle('del', percent(0.99))} di probabilità`
  return `circa ${withArticle('il', percent(chance))} di probabilità`
}

export function hand({ rank, made: [first, second] }: HandValue): string {
  return [
    `carta alta ${one(first)}`,
    `una coppia di ${many(first)}`,
    `una doppia coppia, ${many(first)} e ${many(second)}`,
    `un tris di ${many(first)}`,
    `una scala ${upTo(first)}`,
    `un colore ${upTo(first)}`,
    `un full di ${many(first)} e ${many(second)}`,
    `un poker di ${many(first)}`,
    `una scala colore ${upTo(first)}`,
  ][rank]
}

export function wagerName({ wager, amount, total, facing }: Wagered): string {
  if (wager === 'fold') return 'Lascia'
  if (wager === 'call') return amount === 0 ? 'Bussa' : `Vedi ${number(amount)}`
  return facing === 0 ? `Punta ${number(total)}` : `Rilancia a ${number(total)}`
}

export function toWager({ wager, amount, total, facing }: Wagered): string {
  if (wager === 'fold') return 'lasciare'
  if (wager === 'call') return amount === 0 ? 'bussare' : `vedere ${number(amount)}`
  return facing === 0 ? `puntare ${number(total)}` : `rilanciare a ${number(total)}`
}
