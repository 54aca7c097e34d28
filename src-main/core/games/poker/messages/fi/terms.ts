import { LOWEST_RANK, rankOf, suitOf, type Card, type Rank } from '../../cards/card'
import type { HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import { number, percent, plural } from '@core/messages/fi/formats'

const byRank = (words: string): ((rank: Rank) => string) => {
  const list = words.split(' ')
  return (rank) => list[rank - LOWEST_RANK]
}

export const one = byRank(
  'kakkonen kolmonen nelonen viitonen kuutonen seiska kasi ysi kymppi jätkä rouva kuningas ässä',
)
export const many = byRank(
  'kakkoset kolmoset neloset viitoset kuutoset seiskat kasit ysit kympit jätkät rouvat kuninkaat ässät',
)
const partitive = byRank(
  'kakkosta kolmosta nelosta viitosta kuutosta seiskaa kasia ysiä kymppiä jätkää rouvaa kuningasta ässää',
)
/** The form that opens a compound, as in "kakkospari". */
const stem = byRank('kakkos kolmos nelos viitos kuutos seiska kasi ysi kymppi jätkä rouva kuningas ässä')
const indexOf = byRank('2 3 4 5 6 7 8 9 10 J Q K A')
export const SUITS = ['risti', 'ruutu', 'hertta', 'pata']
/** By `HandRank`, in the nominative and as an object. */
export const RANKS = [
  'hai',
  'pari',
  'kaksi paria',
  'kolmoset',
  'suora',
  'väri',
  'täyskäsi',
  'neloset',
  'värisuora',
]
export const AS_OBJECT = [
  'hain',
  'parin',
  'kaksi paria',
  'kolmoset',
  'suoran',
  'värin',
  'täyskäden',
  'neloset',
  'värisuoran',
]

export const index = (card: Card): string => indexOf(rankOf(card))
export const cards = (list: readonly Card[]): string =>
  list.map((card) => index(card) + '♣♦♥♠'[suitOf(card)]).join(' ')
export const cardCount = (count: number): string => plural(count, '# kortti', '# korttia')
export const cardsAsObject = (count: number): string => plural(count, '# kortin', '# korttia')
export const chips = (count: number): string => plural(count, '# merkki', '# merkkiä')
export const chipsAsObject = (count: number): string => plural(count, '# merkin', '# merkkiä')

export function roughly(chance: number): string {
  if (chance < 0.01) return `alle ${percent(0.01)}`
  return chance > 0.99 ? `yli ${percent(0.99)}` : `noin ${percent(chance)}`
}

export function hand({ rank, made: [first, second] }: HandValue): string {
  return [
    `${stem(first)}hai`,
    `${stem(first)}pari`,
    `kaksi paria, ${many(first)} ja ${many(second)}`,
    `kolme ${partitive(first)}`,
    `${stem(first)}suora`,
    `${stem(first)}väri`,
    `täyskäsi, ${many(first)} ja ${stem(second)}pari`,
    `neljä ${partitive(first)}`,
    `${stem(first)}värisuora`,
  ][rank]
}

/** The verbs for folding, checking, calling, betting and raising, in one form each. */
const VERBS = {
  order: ['Luovuta', 'Passaa', 'Maksa', 'Panosta', 'Korota'],
  infinitive: ['luovuttaa', 'passata', 'maksaa', 'panostaa', 'korottaa'],
  you: ['Luovutat', 'Passaat', 'Maksat', 'Panostat', 'Korotat'],
  they: ['luovuttaa', 'passaa', 'maksaa', 'panostaa', 'korottaa'],
}

export function wagerIn(form: keyof typeof VERBS, { wager, amount, total, facing }: Wagered): string {
  const [fold, check, call, bet, raise] = VERBS[form]
  if (wager === 'fold') return fold
  if (wager === 'call') return amount === 0 ? check : `${call} ${number(amount)}`
  if (facing === 0) return `${bet} ${number(total)}`
  // A case ending on a numeral varies with how it is read aloud, so a noun or an arrow carries it.
  return form === 'order' ? `${raise} → ${number(total)}` : `${raise} ${number(total)} merkkiin`
}
