/** What the coach makes of the table: each rival's likely hands, and the player's chance against them. */
import type { CoachContext } from '@core/contract/coach'
import type { Player, Seat } from '@core/contract/seats'
import { allCards, without, type Card } from '../../cards/card'
import { dot, totalOf, times, type Numbers } from '../../solver/range-game'
import { likelyRivals } from '../strategy/book'
import { STYLES } from '../bots/styles'
import {
  CLASS_COUNT,
  CLASS_SIZES,
  CLASSES,
  HAND_COUNT,
  handOf,
  HIGH_CARDS,
  LOW_CARDS,
  normalised,
  scatter,
  withoutCards,
  anyHand,
} from '../odds/hands'
import { chanceOf, sampleProspects, type Prospects } from '../odds/prospects'
import { inOrder } from '../odds/ranges'
import { seven } from '../odds/seven'
import { holdem } from '../rules'
import type { View } from '../rules/types'
import { classWeightsBeside } from '../solver/match-ups'
import { readingOf, type Reader, type Reading } from '../strategy/reading'
import { classLeads } from '../strategy/solved-preflop'

export interface Outlook {
  view: View
  reader: Reader
  reading: Reading
  /** Those who are expected to stay, and their ranges without the player's cards. */
  rivals: Seat[]
  ranges: Numbers[]
  /** The share of the pot that the hand can expect at a showdown against them all. */
  chance: number
  /** By hand: its share against that hand alone. */
  shares: Numbers
  /** Deals of the rivals' hands and the board, afresh each time. */
  sample(): Prospects
}

const DEALS = 3000
/** People tell less than Expert by the size of a bet. */
const READING = { doubt: 0.02, pooling: 0.6 }

function preflopShares(hand: Card[]): Numbers {
  const own = CLASSES[handOf(hand)]
  const one = new Float64Array(CLASS_COUNT)
  one[own] = 1
  const beside = classWeightsBeside(one, new Float64Array(CLASS_COUNT))
  return scatter(
    CLASS_SIZES.map((_, rival) => (1 - classLeads()[own * CLASS_COUNT + rival] / beside[rival]) / 2),
    CLASSES,
  )
}

/** From the flop on, over every board that can come. */
function sharesAgainstEach({ hand, board }: View): Numbers {
  if (board.length === 0) return preflopShares(hand)
  const { strength } = seven()
  const deck = without(allCards(), [...hand, ...board])
  const endings =
    board.length === 5
      ? [[]]
      : deck.flatMap((card, at) =>
          board.length === 4 ? [[card]] : deck.slice(0, at).map((other) => [card, other]),
        )
  const left = Uint16Array.from(withoutCards(anyHand(), [...hand, ...board]).entries(), ([each, weight]) =>
    weight > 0 ? each : HAND_COUNT,
  ).filter((each) => each < HAND_COUNT)
  const [won, boards] = [new Float64Array(HAND_COUNT), new Float64Array(HAND_COUNT)]
  for (const ending of endings) {
    const [c, d, e, f, g] = [...board, ...ending]
    const own = strength(hand[0], hand[1], c, d, e, f, g)
    for (const rival of left) {
      const a = HIGH_CARDS[rival]
      const b = LOW_CARDS[rival]
      if (a === f || a === g || b === f || b === g) continue
      won[rival] += 1 + Math.sign(own - strength(a, b, c, d, e, f, g))
      boards[rival] += 2
    }
  }
  return won.map((each, rival) => each / (boards[rival] || 1))
}

/** Against those of a range that go on, by `staying`. */
export function chanceAgainst({ shares }: Outlook, range: Numbers, staying: Numbers): number {
  const stayed = times(range, staying)
  return dot(stayed, shares) / (totalOf(stayed) || 1)
}

/** Novice and Steady are read by their own rules, and everyone else as playing much as Expert does. */
export function readerFor(view: View, players: readonly Player[]): Reader {
  const styles = view.players.map((_, seat) => (seat === view.seat ? undefined : STYLES[players[seat]]))
  const strangers = [...styles.keys()].filter(
    (seat) => seat !== view.seat && !holdem.computers.includes(players[seat]),
  )
  return { ...READING, name: `coach ${players.join()}`, seat: view.seat, styles, strangers }
}

export function outlookAt(view: View, { players = [], random, effort = 1 }: CoachContext): Outlook {
  const reader = readerFor(view, players)
  const [reading, rivals, shares] = [readingOf(view, reader), likelyRivals(view), sharesAgainstEach(view)]
  const ranges = rivals.map((seat) => normalised(withoutCards(reading.ranges[seat], view.hand)))
  const sample = (): Prospects =>
    sampleProspects(view, rivals, Math.ceil(DEALS * effort), random, inOrder(view, ranges))
  const chance = rivals.length === 1 ? dot(ranges[0], shares) : chanceOf(sample())
  return { view, reader, reading, rivals, ranges, shares, chance, sample }
}
