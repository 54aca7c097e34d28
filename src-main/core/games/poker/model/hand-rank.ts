import type { Rank } from '../cards/card'

export const HAND_SIZE = 5

/** Lowest first. */
export enum HandRank {
  HIGH_CARD,
  ONE_PAIR,
  TWO_PAIR,
  THREE_OF_A_KIND,
  STRAIGHT,
  FLUSH,
  FULL_HOUSE,
  FOUR_OF_A_KIND,
  STRAIGHT_FLUSH,
}

export const HAND_RANKS = Object.values(HandRank).filter((rank) => typeof rank === 'number')

/** All that matters about a hand. Suits are gone, so they cannot break a tie. */
export interface HandValue {
  rank: HandRank
  /** The card ranks that make the hand, in the order in which they break ties. */
  made: Rank[]
  /** The other card ranks, highest first. */
  kickers: Rank[]
}

/** The first thing in which two hands differ. */
export type Difference =
  | { kind: 'rank'; ours: HandRank; theirs: HandRank }
  | { kind: 'set' | 'card' | 'kicker'; ours: Rank; theirs: Rank }

/** The hands that are not made of pairs, threes or fours. */
const OF_SINGLE_CARDS = [HandRank.HIGH_CARD, HandRank.STRAIGHT, HandRank.FLUSH, HandRank.STRAIGHT_FLUSH]

/** `undefined` for a tie. */
export function firstDifference(ours: HandValue, theirs: HandValue): Difference | undefined {
  if (ours.rank !== theirs.rank) return { kind: 'rank', ours: ours.rank, theirs: theirs.rank }
  for (const part of ['made', 'kickers'] as const) {
    const index = ours[part].findIndex((rank, place) => rank !== theirs[part][place])
    if (index === -1) continue
    const kind = part === 'kickers' ? 'kicker' : OF_SINGLE_CARDS.includes(ours.rank) ? 'card' : 'set'
    return { kind, ours: ours[part][index], theirs: theirs[part][index] }
  }
  return undefined
}

/** Positive if `ours` wins, negative if it loses, 0 for a tie. */
export function compareValues(ours: HandValue, theirs: HandValue): number {
  const difference = firstDifference(ours, theirs)
  return difference ? difference.ours - difference.theirs : 0
}
