/** Every hand against a whole range at once, in one pass over the hands as each full board ranks them. */
import type { Random } from '@core/contract/random'
import { allCards, DECK_SIZE, without, type Card } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import { CLASS_COUNT as STRENGTH_COUNT } from '../../odds/hand-classes'
import type { Numbers } from '../../solver/range-game'
import { HAND_COUNT, HIGH_CARDS, LOW_CARDS } from './hands'
import { seven } from './seven'

/** The hands that a full board leaves, the weakest first. */
export interface Ranking {
  hands: Uint16Array
  /** Where each run of equal hands ends. */
  ends: Uint16Array
}

const HANDS_LEFT = 1081
const places = new Uint16Array(STRENGTH_COUNT + 1)
const strengths = new Int16Array(HAND_COUNT)

export function rankingOn(board: readonly Card[]): Ranking {
  const { strength } = seven()
  const [c, d, e, f, g] = board
  const isOut = new Uint8Array(DECK_SIZE)
  for (const card of board) isOut[card] = 1
  places.fill(0)
  for (let hand = 0; hand < HAND_COUNT; hand++) {
    const a = HIGH_CARDS[hand]
    const b = LOW_CARDS[hand]
    strengths[hand] = isOut[a] || isOut[b] ? -1 : strength(a, b, c, d, e, f, g)
    if (strengths[hand] >= 0) places[strengths[hand]]++
  }
  const ends: number[] = []
  for (let each = 0, place = 0; each < places.length; each++) {
    const count = places[each]
    if (count === 0) continue
    places[each] = place
    ends.push((place += count))
  }
  const hands = new Uint16Array(HANDS_LEFT)
  for (let hand = 0; hand < HAND_COUNT; hand++)
    if (strengths[hand] >= 0) hands[places[strengths[hand]]++] = hand
  return { hands, ends: new Uint16Array(ends) }
}

/** From the turn on, every way to fill the board. For a flop, `laps` of 49 ways, in each of which every card comes twice. */
export function rankingsAfter(board: readonly Card[], laps: number, random: Random): Ranking[] {
  if (board.length === HAND_SIZE) return [rankingOn(board)]
  const deck = without(allCards(), board)
  if (board.length === HAND_SIZE - 1) return deck.map((card) => rankingOn([...board, card]))
  random.shuffle(deck)
  return Array.from({ length: laps }).flatMap((_, lap) =>
    deck.map((card, at) => rankingOn([...board, card, deck[(at + lap + 1) % deck.length]])),
  )
}

/** By the cards on the board: the share of its fillings that miss two given hands. */
const CLEAR = [(48 * 47 * 46 * 45 * 44) / (52 * 51 * 50 * 49 * 48), 0, 0, (45 * 44) / (49 * 48), 44 / 48, 1]

/** By hand: the weight of the range's hands that it will beat, less that of those that will beat it. */
export function leadsOver(range: Numbers, rankings: readonly Ranking[], boardSize: number): Numbers {
  const leads = new Float64Array(HAND_COUNT)
  /** By card: the weight of the weaker hands that hold it, less that of the stronger. */
  const byCard = new Float64Array(DECK_SIZE)
  for (const { hands, ends } of rankings) {
    let lead = 0
    const pass = (from: number, to: number, sign: number): void => {
      let passed = 0
      for (let at = from; at < to; at++) {
        const hand = hands[at]
        const weight = sign * range[hand]
        passed += weight
        byCard[HIGH_CARDS[hand]] += weight
        byCard[LOW_CARDS[hand]] += weight
      }
      lead += passed
    }
    byCard.fill(0)
    pass(0, HANDS_LEFT, -1)
    for (let run = 0, from = 0; run < ends.length; from = ends[run++]) {
      const to = ends[run]
      pass(from, to, 1)
      for (let at = from; at < to; at++) {
        const hand = hands[at]
        leads[hand] += lead - byCard[HIGH_CARDS[hand]] - byCard[LOW_CARDS[hand]]
      }
      pass(from, to, 1)
    }
  }
  const boards = rankings.length * CLEAR[boardSize]
  for (let hand = 0; hand < HAND_COUNT; hand++) leads[hand] /= boards
  return leads
}
