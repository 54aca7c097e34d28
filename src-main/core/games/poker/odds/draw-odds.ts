/**
 * Exact odds for a draw. To the drawer all 47 unseen cards are equally likely, wherever they lie.
 *
 * Rather than visit every set of cards that could come, this visits every set of ranks and counts
 * the ways to give them suits. At most one of those ways makes a flush: the one in which every new
 * card has the suit of the cards kept. So 178,365 four-card draws take at most 1,820 steps.
 */
import { ACE, cardOf, LOWEST_RANK, rankOf, SUIT_COUNT, suitOf, without, type Card } from '../cards/card'
import { HAND_RANKS, HAND_SIZE } from '../model/hand-rank'
import { handClasses, type Strength } from './hand-classes'
import { keyOf, lookup } from './lookup'

const RANKS = Array.from({ length: ACE - LOWEST_RANK + 1 }, (_, index) => LOWEST_RANK + index)
const RANK_KEYS = RANKS.map((rank) => keyOf([cardOf(rank, 0)]))

/** `CHOOSE[n][k]` ways to take k of n cards. */
const CHOOSE = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]]

/** By the number of cards thrown: the ways to take that many of 47. */
export const DRAW_COUNTS = [1, 47, 1081, 16_215, 178_365]

/** Reports every strength that throwing these cards can lead to, some more than once. */
export function forEachOutcome(
  hand: readonly Card[],
  thrown: readonly Card[],
  visit: (strength: Strength, ways: number) => void,
): void {
  const { mixed, flush } = lookup()
  const kept = without(hand, thrown)
  const suit = suitOf(kept[0])
  const unseen = RANKS.map(() => SUIT_COUNT)
  for (const card of hand) unseen[rankOf(card) - LOWEST_RANK]--
  const suitedUnseen = RANKS.map((rank) => !hand.includes(cardOf(rank, suit)))

  function finish(key: number, ways: number, suited: boolean): void {
    if (suited) visit(flush(key), 1)
    if (!suited || ways > 1) visit(mixed(key), suited ? ways - 1 : ways)
  }

  function draw(missing: number, from: number, key: number, ways: number, suited: boolean): void {
    for (let index = from; index < RANKS.length; index++) {
      for (let count = 1; count <= missing && count <= unseen[index]; count++) {
        const nextKey = (key + count * RANK_KEYS[index]) | 0
        const nextWays = ways * CHOOSE[unseen[index]][count]
        const stillSuited = suited && count === 1 && suitedUnseen[index]
        if (count === missing) finish(nextKey, nextWays, stillSuited)
        else draw(missing - count, index + 1, nextKey, nextWays, stillSuited)
      }
    }
  }

  const suited = kept.every((card) => suitOf(card) === suit)
  if (thrown.length === 0) finish(keyOf(kept), 1, suited)
  else draw(thrown.length, 0, keyOf(kept), 1, suited)
}

export interface DrawOdds {
  /** By `HandRank`: how many of the draws end in it. */
  ways: number[]
  total: number
}

export function drawOdds(hand: readonly Card[], thrown: readonly Card[]): DrawOdds {
  const classes = handClasses()
  const ways = HAND_RANKS.map(() => 0)
  forEachOutcome(hand, thrown, (strength, count) => (ways[classes[strength].value.rank] += count))
  return { ways, total: DRAW_COUNTS[thrown.length] }
}

/** The 31 sets of cards that may be thrown, starting with none. */
export function allThrows(hand: readonly Card[]): Card[][] {
  return Array.from({ length: 2 ** HAND_SIZE - 1 }, (_, mask) =>
    hand.filter((_, index) => mask & (1 << index)),
  )
}
