/** Class against class before the flop: who wins a showdown, and who wins the pot while there are chips left to bet. */
import type { Random } from '@core/contract/random'
import { allCards } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import { addRows, totalOf, type Numbers } from '../../solver/range-game'
import {
  CLASS_COUNT,
  CLASS_SIZES,
  CLASSES,
  columnOf,
  HAND_COUNT,
  HIGH_CARDS,
  LOW_CARDS,
  rowOf,
} from '../odds/hands'
import { rankingOn } from '../odds/rankings'

const RANK_COUNT = 13
const SUIT_COUNT = 4

/**
 * A row for each of a rival's classes: how much more often each class beats one hand of it than loses, counting
 * nothing where they share a card.
 */
export function countLeads(boards: number, random: Random): Numbers {
  const cells = (): Numbers => new Float64Array(CLASS_COUNT ** 2)
  const [wins, met, apart] = [cells(), cells(), cells()]
  const byCard = allCards().map((card) =>
    [...CLASSES.keys()].filter((hand) => HIGH_CARDS[hand] === card || LOW_CARDS[hand] === card),
  )
  const sharers = Array.from(CLASSES, (_, hand) =>
    Uint16Array.from(new Set([...byCard[HIGH_CARDS[hand]], ...byCard[LOW_CARDS[hand]]])),
  )
  const [deck, runs, weaker] = [allCards(), new Int16Array(HAND_COUNT), new Float64Array(CLASS_COUNT)]
  for (let board = 0; board < boards; board++) {
    const { hands, ends } = rankingOn(random.shuffle(deck).slice(0, HAND_SIZE))
    runs.fill(-1)
    weaker.fill(0)
    ends.forEach((to, run) => {
      const equals = hands.subarray(ends[run - 1] ?? 0, to)
      for (const hand of equals)
        for (let other = 0, row = CLASSES[hand] * CLASS_COUNT; other < CLASS_COUNT; other++)
          wins[row + other] += weaker[other]
      for (const hand of equals) [runs[hand], weaker[CLASSES[hand]]] = [run, weaker[CLASSES[hand]] + 1]
    })
    for (let at = 0; at < met.length; at++)
      met[at] += weaker[Math.floor(at / CLASS_COUNT)] * weaker[at % CLASS_COUNT]
    for (const hand of hands) {
      for (let at = 0, others = sharers[hand], row = CLASSES[hand] * CLASS_COUNT; at < others.length; at++) {
        const other = others[at]
        if (runs[other] < 0) continue
        met[row + CLASSES[other]]--
        if (runs[other] < runs[hand]) wins[row + CLASSES[other]]--
      }
    }
  }
  const one = new Float64Array(CLASS_COUNT)
  for (let rival = 0; rival < CLASS_COUNT; rival++) {
    one.fill(0)[rival] = 1
    classWeightsBeside(one, apart.subarray(rival * CLASS_COUNT, (rival + 1) * CLASS_COUNT))
  }
  return wins.map(
    (lost, at) =>
      (apart[at] * (wins[(at % CLASS_COUNT) * CLASS_COUNT + Math.floor(at / CLASS_COUNT)] - lost)) / met[at],
  )
}

const ROWS = Uint8Array.from(CLASS_SIZES, (_, each) => rowOf(each))
const COLUMNS = Uint8Array.from(CLASS_SIZES, (_, each) => columnOf(each))
const byRank = new Float64Array(RANK_COUNT)

/** By class: the weight of the range, which is by class too, that shares no card with one hand of it. */
export function classWeightsBeside(range: Numbers, out: Numbers): Numbers {
  byRank.fill(0)
  for (let at = 0; at < CLASS_COUNT; at++) {
    byRank[ROWS[at]] += range[at] / SUIT_COUNT
    byRank[COLUMNS[at]] += range[at] / SUIT_COUNT
  }
  const total = totalOf(range)
  for (let at = 0; at < CLASS_COUNT; at++)
    out[at] = total - byRank[ROWS[at]] - byRank[COLUMNS[at]] + range[at] / CLASS_SIZES[at]
  return out
}

/**
 * The betting after the flop is not solved beforehand. It is taken to move a share of the pot to whoever acts last,
 * to the favourite, and to hands that make sets, flushes and straights; the more so, the more there is left to bet.
 */
const LATER = { position: 0.055, favourite: 0.15, suited: 0.075, joined: 0.05, high: 0.04, pair: 0.09 }

const PLAYABILITY = CLASS_SIZES.map((_, at) => {
  const [row, column] = [ROWS[at], COLUMNS[at]]
  if (row === column) return LATER.pair + LATER.high * (1 - row / 12) + LATER.joined / 2
  const joined = Math.max(0, 1 - (Math.abs(row - column) - 1) / 4)
  return (
    LATER.suited * Number(row < column) +
    LATER.joined * joined +
    LATER.high * (1 - Math.max(row, column) / 12)
  )
})

export interface Contest {
  /** What is left to bet, in pots. */
  behind: number
  isLast: boolean
}

const [beside, played] = [new Float64Array(CLASS_COUNT), new Float64Array(CLASS_COUNT)]

/** By class: the share of the pot that it can expect against the range, times the range's weight beside it. */
export function potShares(
  leads: Numbers,
  range: Numbers,
  { behind, isLast }: Contest,
  out: Numbers,
): Numbers {
  const depth = behind / (behind + 2.5)
  addRows(leads, range, (1 + depth * LATER.favourite) / 2, out.fill(0))
  classWeightsBeside(range, beside)
  for (let at = 0; at < CLASS_COUNT; at++) played[at] = range[at] * PLAYABILITY[at]
  classWeightsBeside(played, played)
  const even = 0.5 + depth * (isLast ? LATER.position : -LATER.position)
  for (let at = 0; at < CLASS_COUNT; at++)
    out[at] += beside[at] * (even + depth * PLAYABILITY[at]) - depth * played[at]
  return out
}
