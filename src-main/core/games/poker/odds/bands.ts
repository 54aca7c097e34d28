/**
 * Bands group the 7,462 classes into a hundred, by rank and leading card: "a pair of jacks",
 * "a king-high flush". That is as finely as anyone can read a rival's hand.
 */
import { CLASS_COUNT, handClasses } from './hand-classes'
import { lazy } from './lazy'

export const BAND_COUNT = 100

interface Bands {
  /** By strength; the weakest band is 0. */
  bandOf: Uint8Array
  /** By strength: the share of its own band that it beats, a tie counting half. */
  placeInBand: Float64Array
}

export const bands = lazy((): Bands => {
  const values = handClasses().map(({ value }) => value)
  const starts = [...values.keys()].filter(
    (at) =>
      at === 0 || values[at].rank !== values[at - 1].rank || values[at].made[0] !== values[at - 1].made[0],
  )
  const bandOf = new Uint8Array(CLASS_COUNT)
  const placeInBand = new Float64Array(CLASS_COUNT)
  starts.forEach((start, band) => {
    const end = starts[band + 1] ?? CLASS_COUNT
    bandOf.fill(band, start, end)
    for (let at = start; at < end; at++) placeInBand[at] = (at - start + 0.5) / (end - start)
  })
  return { bandOf, placeInBand }
})
