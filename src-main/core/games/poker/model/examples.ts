import type { Card } from '../cards/card'
import { namedCards } from '../cards/card-text'
import { HandRank } from './hand-rank'

interface Example {
  rank: HandRank
  /** The cards that make the hand, and the others. */
  made: Card[]
  rest: Card[]
}

function example(rank: HandRank, made: string, rest = ''): Example {
  return { rank, made: namedCards(made), rest: namedCards(rest) }
}

/** One of each hand, best first. */
export const EXAMPLES = [
  example(HandRank.STRAIGHT_FLUSH, '9h 8h 7h 6h 5h'),
  example(HandRank.FOUR_OF_A_KIND, 'Qs Qh Qc Qd', '4s'),
  example(HandRank.FULL_HOUSE, '8s 8h 8c Kd Ks'),
  example(HandRank.FLUSH, 'As Js 8s 6s 2s'),
  example(HandRank.STRAIGHT, '7c 6d 5s 4h 3c'),
  example(HandRank.THREE_OF_A_KIND, '7s 7h 7c', 'Kd 2s'),
  example(HandRank.TWO_PAIR, 'Js Jd 4c 4h', '9s'),
  example(HandRank.ONE_PAIR, 'Ah Ac', '9d 6s 3h'),
  example(HandRank.HIGH_CARD, 'Kd', 'Jc 8h 5s 2d'),
]
