import { isCard, type Card } from '../cards/card'
import { evaluate } from './evaluators'
import { compareValues, HAND_SIZE, type HandRank, type HandValue } from './hand-rank'

/** Five distinct cards. It never changes, and shows its cards only by being iterable. */
export class PokerHand implements Iterable<Card> {
  readonly #cards: readonly Card[]
  readonly #value: HandValue

  constructor(cards: readonly Card[]) {
    if (cards.length !== HAND_SIZE || new Set(cards).size !== HAND_SIZE || !cards.every(isCard)) {
      throw new RangeError(`A poker hand is five distinct cards, not [${cards.join(', ')}]`)
    }
    this.#cards = [...cards]
    this.#value = evaluate(cards)
  }

  getRank(): HandRank {
    return this.#value.rank
  }

  /** The rank with its tie-breaks. */
  getValue(): HandValue {
    const { rank, made, kickers } = this.#value
    return { rank, made: [...made], kickers: [...kickers] }
  }

  /** Positive if this hand wins, negative if it loses, 0 for a tie. */
  compareTo(other: PokerHand): number {
    return compareValues(this.#value, other.#value)
  }

  [Symbol.iterator](): Iterator<Card> {
    return this.#cards.values()
  }
}
