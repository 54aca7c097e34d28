/** How a hand would fare at a showdown against its rivals' likely hands. */
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { DECK_SIZE } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import type { View } from '../rules/types'
import { rangesOf, type Range } from './ranges'
import { strengthWith } from './seven'
import type { Holding } from './starting-hands'

/** One way that the cards may lie. Its lists are by rival. */
export interface Showing {
  weight: number
  held: Holding[]
  /** Positive where the hand beats that rival's, and 0 for a tie. */
  leads: number[]
  /** The share of that rival's likely hands that are stronger as the board stands. */
  depths: number[]
}

export interface Prospects {
  /** Their weights add up to 1. */
  showings: Showing[]
}

function placeAt({ totals }: Range, depth: number): number {
  const wanted = depth * totals[totals.length - 1]
  let [low, high] = [0, totals.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if (totals[middle] > wanted) high = middle
    else low = middle + 1
  }
  return low
}

export function sampleProspects(
  view: View,
  rivals: Seat[],
  deals: number,
  random: Random,
  ranges = rangesOf(view, rivals),
): Prospects {
  const { hand, board } = view
  /** By card: the last deal in which it was taken. */
  const taken = new Int32Array(DECK_SIZE).fill(-1)
  const showings = Array.from({ length: deals }, (_, deal): Showing => {
    for (const card of hand) taken[card] = deal
    for (const card of board) taken[card] = deal
    const depths: number[] = []
    const held = ranges.map((range) => {
      for (;;) {
        const depth = random.fraction()
        const holding = range.holdings[placeAt(range, depth)]
        if (taken[holding[0]] === deal || taken[holding[1]] === deal) continue
        taken[holding[0]] = taken[holding[1]] = deal
        depths.push(depth)
        return holding
      }
    })
    const full = [...board]
    while (full.length < HAND_SIZE) {
      const card = random.below(DECK_SIZE)
      if (taken[card] !== deal) full.push(card)
      taken[card] = deal
    }
    const own = strengthWith(hand[0], hand[1], full)
    return { weight: 1 / deals, held, depths, leads: held.map(([a, b]) => own - strengthWith(a, b, full)) }
  })
  return { showings }
}

/** The share of the pot that the hand can expect if all those rivals stay. */
export function chanceOf({ showings }: Prospects): number {
  let chance = 0
  for (const { weight, leads } of showings)
    if (leads.every((lead) => lead >= 0)) chance += weight / (1 + leads.filter((lead) => lead === 0).length)
  return chance
}
