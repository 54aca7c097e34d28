import type { Card } from '../cards/card'
import { evaluate } from './evaluators'
import { compareValues, HAND_SIZE, type HandValue } from './hand-rank'
import { arranged } from './hand-shape'

export interface BestFive {
  /** As a player would hold them. */
  cards: Card[]
  value: HandValue
}

/** Every way to choose five of five or more. */
export function fivesOf(cards: readonly Card[], size = HAND_SIZE): Card[][] {
  if (size === 0) return [[]]
  return cards
    .slice(size - 1)
    .flatMap((last, at) => fivesOf(cards.slice(0, at + size - 1), size - 1).map((rest) => [...rest, last]))
}

/** By the number of cards: the places of each five among them. */
const CHOICES = new Map([5, 6, 7].map((count) => [count, fivesOf([...Array(count).keys()])]))

/** Of five to seven cards. Between equals it takes the later cards, so that a board that is as good plays. */
export function bestFive(cards: readonly Card[]): BestFive {
  const best = (CHOICES.get(cards.length) ?? [])
    .map((places) => places.map((place) => cards[place]))
    .map((five) => ({ cards: five, value: evaluate(five) }))
    .reduce((one, other) => (compareValues(one.value, other.value) > 0 ? one : other))
  return { cards: arranged(best.cards), value: best.value }
}
