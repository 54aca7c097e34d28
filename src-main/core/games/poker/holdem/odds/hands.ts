/** The 1,326 hands by number, their 169 classes, and ranges over them. */
import { allCards, DECK_SIZE, type Card } from '../../cards/card'
import { totalOf, type Numbers } from '../../solver/range-game'

export const HAND_COUNT = 1326
const RANK_COUNT = 13
export const CLASS_COUNT = RANK_COUNT * RANK_COUNT

export const HIGH_CARDS = Uint8Array.from(allCards().flatMap((high) => new Array<Card>(high).fill(high)))
export const LOW_CARDS = Uint8Array.from(allCards().flatMap((high) => allCards().slice(0, high)))

export function handOf([a, b]: readonly Card[]): number {
  return (Math.max(a, b) * (Math.max(a, b) - 1)) / 2 + Math.min(a, b)
}

export const cardsOf = (hand: number): Card[] => [HIGH_CARDS[hand], LOW_CARDS[hand]]

/** By hand: its place in the usual grid, row by row from the aces, with suited hands above the diagonal. */
export const CLASSES = HIGH_CARDS.map((high, hand) => {
  const low = LOW_CARDS[hand]
  const [first, second] = [high, low].map((card) => RANK_COUNT - 1 - (card >> 2))
  return (high & 3) === (low & 3) ? first * RANK_COUNT + second : second * RANK_COUNT + first
})

export const rowOf = (handClass: number): number => Math.floor(handClass / RANK_COUNT)
export const columnOf = (handClass: number): number => handClass % RANK_COUNT

/** Such as `AKs`, `T9o` or `77`. */
export function classNameOf(handClass: number): string {
  const [row, column] = [rowOf(handClass), columnOf(handClass)]
  const ranks = [Math.min(row, column), Math.max(row, column)].map((at) => 'AKQJT98765432'[at]).join('')
  return ranks + (row === column ? '' : row < column ? 's' : 'o')
}

/** The weight of each of `count` groups. A hand whose group is negative is left out. */
export function gather(range: Numbers, groups: ArrayLike<number>, count: number): Numbers {
  const gathered = new Float64Array(count)
  for (let hand = 0; hand < HAND_COUNT; hand++) if (groups[hand] >= 0) gathered[groups[hand]] += range[hand]
  return gathered
}

/** Gives each hand its group's number, or 0. */
export function scatter(numbers: Numbers, groups: ArrayLike<number>): Numbers {
  const scattered = new Float64Array(HAND_COUNT)
  for (let hand = 0; hand < HAND_COUNT; hand++) if (groups[hand] >= 0) scattered[hand] = numbers[groups[hand]]
  return scattered
}

export const anyHand = (): Numbers => new Float64Array(HAND_COUNT).fill(1 / HAND_COUNT)

/** How many hands each class has. */
export const CLASS_SIZES = gather(new Float64Array(HAND_COUNT).fill(1), CLASSES, CLASS_COUNT)

/** With weights that add up to 1, unless there are none. */
export function normalised(range: Numbers): Numbers {
  const total = totalOf(range)
  const scaled = range.slice()
  if (total > 0) for (let at = 0; at < scaled.length; at++) scaled[at] /= total
  return scaled
}

export function withoutCards(range: Numbers, cards: readonly Card[]): Numbers {
  const left = range.slice()
  for (const card of cards)
    for (let other = 0; other < DECK_SIZE; other++) if (other !== card) left[handOf([card, other])] = 0
  return left
}

/** By hand: the weight of the range's hands that share no card with it. */
export function weightsBeside(range: Numbers): Numbers {
  const byCard = new Float64Array(DECK_SIZE)
  for (let hand = 0; hand < HAND_COUNT; hand++) {
    byCard[HIGH_CARDS[hand]] += range[hand]
    byCard[LOW_CARDS[hand]] += range[hand]
  }
  const [total, beside] = [totalOf(range), new Float64Array(HAND_COUNT)]
  for (let hand = 0; hand < HAND_COUNT; hand++)
    beside[hand] = total - byCard[HIGH_CARDS[hand]] - byCard[LOW_CARDS[hand]] + range[hand]
  return beside
}
