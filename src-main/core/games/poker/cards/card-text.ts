import { ACE, allCards, cardOf, LOWEST_RANK, rankOf, suitOf, type Card } from './card'

const RANK_SIGNS = '23456789TJQKA'
const RANK_ALIASES = new Map([
  ['10', 10],
  ['1', ACE],
])
/** Each suit as a letter, a filled sign and an outlined one. */
const SUIT_SIGNS = ['C♣♧', 'D♦♢', 'H♥♡', 'S♠♤']

/** By card, as bots and hand histories have them: `Ah`, `Td`. */
export const CARD_NAMES = allCards().map(
  (card) => RANK_SIGNS[rankOf(card) - LOWEST_RANK] + 'cdhs'[suitOf(card)],
)

export function writeCards(cards: readonly Card[]): string[] {
  return cards.map((card) => CARD_NAMES[card])
}

/** For text of our own, in those very names. */
export function namedCards(text: string): Card[] {
  return (text.match(/\S+/g) ?? []).map((name) => CARD_NAMES.indexOf(name))
}

/** Reads `AS`, `10h`, `T♦` or `1c`; `undefined` for anything else. */
export function parseCard(word: string): Card | undefined {
  const [, rankSign, suitSign] = /^(10|[1-9TJQKA])(.)$/i.exec(word) ?? []
  if (rankSign === undefined) return undefined
  const suit = SUIT_SIGNS.findIndex((signs) => signs.includes(suitSign.toUpperCase()))
  const rank = RANK_ALIASES.get(rankSign) ?? RANK_SIGNS.indexOf(rankSign.toUpperCase()) + LOWEST_RANK
  return suit === -1 ? undefined : cardOf(rank, suit)
}
