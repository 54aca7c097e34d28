import { LOWEST_RANK, rankOf, suitOf, type Card, type Rank } from '../../cards/card'
import type { HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import { de, number, percent, plural } from '@core/messages/fr/formats'

const ONE = 'deux trois quatre cinq six sept huit neuf dix valet dame roi as'.split(' ')
const MANY = 'deux trois quatre cinq six sept huit neuf dix valets dames rois as'.split(' ')
const INDICES = '2 3 4 5 6 7 8 9 10 V D R A'.split(' ')
export const SUITS = ['trèfle', 'carreau', 'cœur', 'pique']
/** By `HandRank`, as they stand in a sentence. */
export const A_RANK = [
  'une carte haute',
  'une paire',
  'une double paire',
  'un brelan',
  'une quinte',
  'une couleur',
  'un full',
  'un carré',
  'une quinte flush',
]

export const one = (rank: Rank): string => ONE[rank - LOWEST_RANK]
export const many = (rank: Rank): string => MANY[rank - LOWEST_RANK]
export const index = (card: Card): string => INDICES[rankOf(card) - LOWEST_RANK]
export const cards = (list: readonly Card[]): string =>
  list.map((card) => index(card) + '♣♦♥♠'[suitOf(card)]).join(' ')
export const chips = (count: number): string => plural(count, '# jeton', '# jetons')
export const cardCount = (count: number): string => plural(count, '# carte', '# cartes')
export const uncalled = (count: number): string => plural(count, '# jeton non suivi', '# jetons non suivis')

export function roughly(chance: number): string {
  if (chance < 0.01) return `moins de ${percent(0.01)}`
  return chance > 0.99 ? `plus de ${percent(0.99)}` : `environ ${percent(chance)}`
}

export function hand({ rank, made: [first, second] }: HandValue): string {
  return [
    `une hauteur ${one(first)}`,
    `une paire ${de(many(first))}`,
    `une double paire, ${many(first)} et ${many(second)}`,
    `un brelan ${de(many(first))}`,
    `une quinte hauteur ${one(first)}`,
    `une couleur hauteur ${one(first)}`,
    `un full aux ${many(first)} par les ${many(second)}`,
    `un carré ${de(many(first))}`,
    `une quinte flush hauteur ${one(first)}`,
  ][rank]
}

export function wagerName({ wager, amount, total, facing }: Wagered): string {
  if (wager === 'fold') return 'Se coucher'
  if (wager === 'call') return amount === 0 ? 'Checker' : `Suivre ${number(amount)}`
  return facing === 0 ? `Miser ${number(total)}` : `Relancer à ${number(total)}`
}
