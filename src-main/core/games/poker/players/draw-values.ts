/** What each of the 31 draws is worth: its exact outcomes, each valued against the rivals' ranges. */
import type { Card } from '../cards/card'
import { bands } from '../odds/bands'
import { allThrows, DRAW_COUNTS, forEachOutcome } from '../odds/draw-odds'
import { CLASS_COUNT } from '../odds/hand-classes'
import { potWithin } from '../pots'
import { rivalsOf } from '../seats'
import type { View } from '../types'
import { readRival } from './reading'
import { laterBetting, readFromHabits, type Reader } from './worth'

export interface DrawValue {
  thrown: Card[]
  /** Chips to be expected from here on. */
  value: number
}

/** By strength: the chips that ending on it would bring. */
function worthByStrength(view: View, reader: Reader): Float64Array {
  const { bandOf, placeInBand } = bands()
  const { paid, chips } = view.players[view.seat]
  const ranges = rivalsOf(view, view.seat).map((rival) => readRival(view, rival, reader(view, rival)))
  const pot = potWithin(view.players, paid)
  const worthOf = (band: number, place: number): number => {
    const chances = ranges.map((range) => range.beatenBy(band, place) / range.total)
    if (view.options.mode === 'showdown') return chances.reduce((net, chance) => net + 2 * chance - 1, 0)
    const chance = chances.reduce((all, each) => all * each)
    return chance * pot + (chips > 0 ? laterBetting(view, chance) : 0)
  }

  // Within a band the worth is as good as a straight line, so its two ends are enough.
  const worth = new Float64Array(CLASS_COUNT)
  for (let strength = 0; strength < CLASS_COUNT;) {
    const band = bandOf[strength]
    const low = worthOf(band, 0)
    const rise = worthOf(band, 1) - low
    for (; strength < CLASS_COUNT && bandOf[strength] === band; strength++) {
      worth[strength] = low + rise * placeInBand[strength]
    }
  }
  return worth
}

/** Best first. */
export function drawValues(view: View, reader = readFromHabits, throws = allThrows(view.hand)): DrawValue[] {
  const worth = worthByStrength(view, reader)
  return throws
    .map((thrown) => {
      const total = { worth: 0 }
      forEachOutcome(view.hand, thrown, (strength, ways) => {
        total.worth += ways * worth[strength]
      })
      return { thrown, value: total.worth / DRAW_COUNTS[thrown.length] }
    })
    .sort((a, b) => b.value - a.value)
}
