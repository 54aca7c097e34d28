/**
 * A hand's strength in five additions and two look-ups, from tables built out of the evaluator chain.
 *
 * Count a hand's cards of each rank and read the counts as a number in base 5: no count exceeds 4, so
 * that number identifies the ranks, and it is the sum of one term for each card, in any order.
 * Multiplying by an odd constant modulo 2³² keeps it a sum and keeps it unique, and scatters the bits.
 * The top bits of this key pick a bucket, and each bucket has an offset, found by trial, that drops
 * its keys into free slots: a perfect hash. Flushes use the same slots in a second table.
 */
import { allCards, LOWEST_RANK, rankOf, type Card } from '../cards/card'
import { shapeOf } from '../model/hand-shape'
import { handClasses, type Strength } from './hand-classes'
import { lazy } from './lazy'
import { chooseOffsets } from './perfect-hash'

/** Any odd number will do under which no two keys of a bucket share their slot bits. */
const SCATTER = 0x9e3779b1
const BUCKETS = 2048
const SLOTS = 8192

const cardKeys = Int32Array.from(allCards(), (card) => Math.imul(5 ** (rankOf(card) - LOWEST_RANK), SCATTER))
const offsets = new Uint16Array(BUCKETS)
const mixedStrengths = new Uint16Array(SLOTS)
const flushStrengths = new Uint16Array(SLOTS)

const bucketOf = (key: number): number => key >>> 21
const slotOf = (key: number): number => ((key >>> 8) + offsets[bucketOf(key)]) & (SLOTS - 1)

/** The key of some cards is the sum of their keys, modulo 2³². */
export function keyOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => (sum + cardKeys[card]) | 0, 0)
}

interface Lookup {
  strength(a: Card, b: Card, c: Card, d: Card, e: Card): Strength
  /** From the key of five cards that are not all of one suit. */
  mixed(key: number): Strength
  /** From the key of five cards of one suit. */
  flush(key: number): Strength
  /** The size of all the tables. */
  bytes: number
}

export const lookup = lazy((): Lookup => {
  const examples = handClasses().map(({ example }) => example)
  chooseOffsets(new Set(examples.map(keyOf)), offsets, bucketOf, slotOf)
  examples.forEach((cards, strength) => {
    const table = shapeOf(cards).oneSuit ? flushStrengths : mixedStrengths
    table[slotOf(keyOf(cards))] = strength
  })
  return {
    strength(a, b, c, d, e) {
      const slot = slotOf((cardKeys[a] + cardKeys[b] + cardKeys[c] + cardKeys[d] + cardKeys[e]) | 0)
      const suitsDiffer = ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3
      return suitsDiffer ? mixedStrengths[slot] : flushStrengths[slot]
    },
    mixed: (key) => mixedStrengths[slotOf(key)],
    flush: (key) => flushStrengths[slotOf(key)],
    bytes: cardKeys.byteLength + offsets.byteLength + mixedStrengths.byteLength + flushStrengths.byteLength,
  }
})

export function strengthOf([a, b, c, d, e]: readonly Card[]): Strength {
  return lookup().strength(a, b, c, d, e)
}
