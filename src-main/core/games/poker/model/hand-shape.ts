import { ACE, rankOf, suitOf, type Card, type Rank } from '../cards/card'
import { HAND_SIZE } from './hand-rank'

/** The facts about five cards that the evaluators ask for, worked out once. */
export interface HandShape {
  /** The different ranks: the most repeated first, then the highest. */
  ranks: Rank[]
  /** How many cards there are of each of `ranks`. */
  counts: number[]
  oneSuit: boolean
  /** The ranks from the top down, if they are five in a row. */
  run: Rank[] | undefined
}

function runOf(ranks: Rank[]): Rank[] | undefined {
  if (ranks.length < HAND_SIZE) return undefined
  if (ranks[0] - ranks[HAND_SIZE - 1] === HAND_SIZE - 1) return ranks
  // The ace may sit below the two, but a run never turns the corner.
  return ranks[0] === ACE && ranks[1] === 5 ? [...ranks.slice(1), ACE] : undefined
}

export function shapeOf(cards: readonly Card[]): HandShape {
  const countOf = new Array<number>(ACE + 1).fill(0)
  const ranks: Rank[] = []
  for (const card of cards) if (countOf[rankOf(card)]++ === 0) ranks.push(rankOf(card))
  ranks.sort((a, b) => countOf[b] - countOf[a] || b - a)
  return {
    ranks,
    counts: ranks.map((rank) => countOf[rank]),
    oneSuit: cards.every((card) => suitOf(card) === suitOf(cards[0])),
    run: runOf(ranks),
  }
}

/** In the order in which a player would hold them: pairs and runs together, the best first. */
export function arranged(cards: readonly Card[]): Card[] {
  const { ranks, run } = shapeOf(cards)
  const placeOf = (card: Card): number => (run ?? ranks).indexOf(rankOf(card))
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b) || b - a)
}
