/**
 * The strength of the best five of seven cards, in seven additions and three look-ups.
 *
 * A hand's key is the sum of its cards' keys. Its low bits tell whether five cards share a suit. If not, only the ranks
 * matter, and the high bits, which tell those apart, go through a perfect hash. The tables are filled from the
 * five-card ones, and so from the evaluator chain.
 */
import { allCards, cardOf, LOWEST_RANK, rankOf, SUIT_COUNT, suitOf, type Card } from '../../cards/card'
import { fivesOf } from '../../model/best-five'
import { HAND_SIZE } from '../../model/hand-rank'
import { rankChoices, type Strength } from '../../odds/hand-classes'
import { lazy } from '../../odds/lazy'
import { lookup, strengthOf } from '../../odds/lookup'
import { chooseOffsets } from '../../odds/perfect-hash'

/** Kenneth Shackleton's numbers, under which no two sets of seven ranks, or of seven suits, have the same sum. */
const RANK_KEYS = [0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181]
const SUIT_KEYS = [0, 1, 8, 57]
const SUIT_BITS = 9
const SUIT_MASK = 511
/** Odd, so that sums stay apart as they are scattered. */
const SCATTER = 0x9e3779b1
const NO_FLUSH = -1
const RANK_COUNT = 13

export const cardKeys = Int32Array.from(
  allCards(),
  (card) =>
    (Math.imul(RANK_KEYS[rankOf(card) - LOWEST_RANK], SCATTER) << SUIT_BITS) | SUIT_KEYS[suitOf(card)],
)
const flushSuits = new Int8Array(SUIT_MASK + 1).fill(NO_FLUSH)
const offsets = new Uint16Array(2 ** 14)
const mixedStrengths = new Uint16Array(2 ** 16)
/** By the suit's ranks, a bit each. */
const flushStrengths = new Uint16Array(2 ** RANK_COUNT)

const bucketOf = (key: number): number => key >>> 18
const slotOf = (key: number): number => ((key >>> 9) + offsets[key >>> 18]) & 0xffff

export const rankBit = (card: Card): number => 1 << (card >> 2)
/** At `suit << 6 | card`, the card's rank bit if it is of that suit. Testing each card would mispredict. */
const bitsIn = Uint16Array.from({ length: SUIT_COUNT << 6 }, (_, at) =>
  suitOf(at & 63) === at >> 6 ? rankBit(at & 63) : 0,
)

export function keyOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => (sum + cardKeys[card]) | 0, 0)
}

function fillMixed(): void {
  const { strength } = lookup()
  const fives = fivesOf([0, 1, 2, 3, 4, 5, 6])
  // Suits in rotation make no flush, and no card twice unless a rank comes five times.
  const hands = rankChoices(7, LOWEST_RANK)
    .filter((ranks) => ranks.every((rank, at) => rank !== ranks[at + SUIT_COUNT]))
    .map((ranks) => ranks.map((rank, at) => cardOf(rank, at % SUIT_COUNT)))
  const keys = hands.map(keyOf)
  chooseOffsets(keys, offsets, bucketOf, slotOf)
  hands.forEach((hand, at) => {
    let best = 0
    for (const five of fives)
      best = Math.max(
        best,
        strength(hand[five[0]], hand[five[1]], hand[five[2]], hand[five[3]], hand[five[4]]),
      )
    mixedStrengths[slotOf(keys[at])] = best
  })
}

/** Five of a suit leave no room for a full house, so the best hand is among them. */
function fillFlushes(): void {
  const clubs = allCards().filter((card) => suitOf(card) === 0)
  for (let bits = 0; bits < flushStrengths.length; bits++) {
    const cards = clubs.filter((card) => bits & rankBit(card))
    if (cards.length === HAND_SIZE) flushStrengths[bits] = strengthOf(cards)
    if (cards.length > HAND_SIZE)
      flushStrengths[bits] = Math.max(...cards.map((card) => flushStrengths[bits ^ rankBit(card)]))
  }
  SUIT_KEYS.forEach((key, suit) => {
    for (const sixth of SUIT_KEYS)
      for (const seventh of SUIT_KEYS) flushSuits[HAND_SIZE * key + sixth + seventh] = suit
  })
}

interface Seven {
  strength(a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): Strength
  /** From the key of seven cards: the suit that five of them share, or a negative number. */
  flushSuit(key: number): number
  /** From the key of seven cards with no flush. */
  mixed(key: number): Strength
  /** From the ranks of the cards of that suit. */
  flush(rankBits: number): Strength
  /** The size of all the tables. */
  bytes: number
}

export const seven = lazy((): Seven => {
  fillMixed()
  fillFlushes()
  return {
    strength(a, b, c, d, e, f, g) {
      const key =
        (cardKeys[a] + cardKeys[b] + cardKeys[c] + cardKeys[d] + cardKeys[e] + cardKeys[f] + cardKeys[g]) | 0
      const suit = flushSuits[key & 511]
      if (suit < 0) return mixedStrengths[slotOf(key)]
      const row = suit << 6
      const four = bitsIn[row | a] | bitsIn[row | b] | bitsIn[row | c] | bitsIn[row | d]
      return flushStrengths[four | bitsIn[row | e] | bitsIn[row | f] | bitsIn[row | g]]
    },
    flushSuit: (key) => flushSuits[key & 511],
    mixed: (key) => mixedStrengths[slotOf(key)],
    flush: (rankBits) => flushStrengths[rankBits],
    bytes: [cardKeys, flushSuits, offsets, mixedStrengths, bitsIn, flushStrengths].reduce(
      (sum, table) => sum + table.byteLength,
      0,
    ),
  }
})

/** Of two cards with a board of three, four or five. */
export function strengthWith(a: Card, b: Card, board: readonly Card[]): Strength {
  const [c, d, e, f, g] = board
  if (board.length === 5) return seven().strength(a, b, c, d, e, f, g)
  const { strength } = lookup()
  if (board.length === 3) return strength(a, b, c, d, e)
  const both = Math.max(
    strength(a, b, c, d, e),
    strength(a, b, c, d, f),
    strength(a, b, c, e, f),
    strength(a, b, d, e, f),
  )
  return Math.max(both, strength(a, c, d, e, f), strength(b, c, d, e, f))
}
