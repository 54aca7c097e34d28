/** Exact chances for hands that are face up, over every board that can come. */
import { allCards, SUIT_COUNT, suitOf, without, type Card } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import { cardKeys, keyOf, rankBit, seven } from './seven'

export interface Showdown {
  hands: readonly (readonly Card[])[]
  board: readonly Card[]
}

/** The JSON of `equity`: a stable interface, to which fields may only be added. */
export interface Equities {
  boards: number
  /** `win` and `tie` count boards, and `equity` is the share of the pot. */
  hands: { win: number; tie: number; equity: number }[]
}

/** By suit. */
function rankBits(cards: readonly Card[]): number[] {
  const bits = new Array<number>(SUIT_COUNT).fill(0)
  for (const card of cards) bits[suitOf(card)] |= rankBit(card)
  return bits
}

export function equities({ hands, board }: Showdown): Equities {
  const { flushSuit, mixed, flush } = seven()
  const deck = Int32Array.from(without(allCards(), [...hands.flat(), ...board]))
  const handKeys = Int32Array.from(hands, keyOf)
  const handBits = Int32Array.from(hands.flatMap(rankBits))
  const boardBits = Int32Array.from(rankBits(board))
  /** Boards, by the set of hands that are best on them. */
  const counts = new Int32Array(2 ** hands.length)

  function score(boardKey: number): void {
    let best = -1
    let winners = 0
    for (let hand = 0; hand < handKeys.length; hand++) {
      const key = (boardKey + handKeys[hand]) | 0
      const suit = flushSuit(key)
      const strength = suit < 0 ? mixed(key) : flush(boardBits[suit] | handBits[4 * hand + suit])
      if (strength > best) winners = 0
      if (strength < best) continue
      best = strength
      winners |= 1 << hand
    }
    counts[winners]++
  }

  function deal(from: number, left: number, key: number): void {
    for (let at = from; at <= deck.length - left; at++) {
      const card = deck[at]
      boardBits[card & 3] ^= 1 << (card >> 2)
      if (left === 1) score((key + cardKeys[card]) | 0)
      else deal(at + 1, left - 1, (key + cardKeys[card]) | 0)
      boardBits[card & 3] ^= 1 << (card >> 2)
    }
  }

  if (board.length === HAND_SIZE) score(keyOf(board))
  else deal(0, HAND_SIZE - board.length, keyOf(board))

  const boards = counts.reduce((sum, count) => sum + count)
  const results = hands.map(() => ({ win: 0, tie: 0, equity: 0 }))
  counts.forEach((count, winners) => {
    const sharers = results.filter((_, hand) => (winners >> hand) & 1)
    for (const result of sharers) {
      result[sharers.length === 1 ? 'win' : 'tie'] += count
      result.equity += count / sharers.length
    }
  })
  return { boards, hands: results.map((result) => ({ ...result, equity: result.equity / boards })) }
}
