/** A card of the 52-card deck, as a number from 0 to 51: plain data, and an index into any table. */
export type Card = number

/** From 2 to 10, then jack (11), queen, king and ace (14). */
export type Rank = number

/** Clubs (0), diamonds, hearts, spades (3). */
export type Suit = number

export const LOWEST_RANK = 2
export const JACK = 11
export const ACE = 14
export const SUIT_COUNT = 4
export const DECK_SIZE = 52

export function cardOf(rank: Rank, suit: Suit): Card {
  return (rank - LOWEST_RANK) * SUIT_COUNT + suit
}

export function rankOf(card: Card): Rank {
  return (card >> 2) + LOWEST_RANK
}

export function suitOf(card: Card): Suit {
  return card & 3
}

export function isCard(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < DECK_SIZE
}

export function allCards(): Card[] {
  const cards: Card[] = []
  for (let card = 0; card < DECK_SIZE; card++) cards.push(card)
  return cards
}

export function without(cards: readonly Card[], leftOut: readonly Card[]): Card[] {
  return cards.filter((card) => !leftOut.includes(card))
}
