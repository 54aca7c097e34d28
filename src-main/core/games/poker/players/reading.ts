/**
 * Reads a rival's hand from what everyone saw, by Bayes' rule. Each kind of starting hand is weighed
 * by how often it is dealt, how likely it was to bet that way and to change that many cards; the
 * table of starts turns those weights into weights of finished hands; and the bets after the draw
 * weigh those again. The reader's own five cards are not taken out, which moves the figures little.
 */
import type { Seat } from '../../../game'
import { BAND_COUNT } from '../odds/bands'
import { lazy } from '../odds/lazy'
import type { Public, Wager } from '../types'
import { Range } from './range'
import STARTS from './starts.generated.json'
import { STYLES, wagerChance, type Spot, type Style } from './styles'

export interface Sighting extends Spot {
  wager: Wager
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** Finished hands by band, given a weight for each kind of start. */
function endingsOf(weights: readonly number[]): number[] {
  return Array.from({ length: BAND_COUNT }, (_, band) =>
    sum(STARTS.map(({ endings }, start) => weights[start] * endings[band])),
  )
}

/** The share of all hands that are better than each band after the draw, and each start before it. */
const tops = lazy(() => {
  const everyHand = new Range((band) => sum(STARTS.map(({ endings }) => endings[band])))
  const beats = Array.from(
    { length: BAND_COUNT },
    (_, band) => everyHand.beatenBy(band, 0.5) / everyHand.total,
  )
  const starts = STARTS.map(({ endings }) => ({
    share: sum(endings) / everyHand.total,
    // Only good hands stay in, so a start is judged by its chance against the best of three.
    promise: sum(endings.map((hands, band) => hands * beats[band] ** 3)) / sum(endings),
  }))
  return {
    ofBands: beats.map((share) => 1 - share),
    ofStarts: starts.map(
      ({ share, promise }) =>
        share / 2 + sum(starts.map((other) => (other.promise > promise ? other.share : 0))),
    ),
  }
})

/** People keep kickers and chase long shots, but seldom stand pat on nothing. */
function drawChance(textbook: number, drew: number | null): number {
  if (drew === null) return 1
  if (drew === textbook) return 0.9
  return drew === 0 ? 0.001 : 0.015
}

/** By style, then band. */
type Weights = Float64Array[]

/** A limit round has only so many courses, so these stay small. */
const startReadings = new Map<string, Weights>()
const wagerReadings = new Map<string, Weights>()

function remembered(cache: Map<string, Weights>, key: string, read: (style: Style) => number[]): Weights {
  let weights = cache.get(key)
  if (!weights) cache.set(key, (weights = STYLES.map((style) => Float64Array.from(read(style)))))
  return weights
}

const keyOf = ({ wager, facing, free, seats }: Sighting): string => `${wager}${facing}${free}${seats}`

function readStart(sightings: readonly Sighting[], drew: number | null): Weights {
  return remembered(startReadings, `${sightings.map(keyOf).join()} ${drew}`, (style) =>
    endingsOf(
      tops().ofStarts.map((top, start) =>
        sightings.reduce(
          (chance, seen) => chance * wagerChance(style, seen, seen.wager, top),
          drawChance(STARTS[start].drew, drew),
        ),
      ),
    ),
  )
}

function readLateWager(seen: Sighting): Weights {
  return remembered(wagerReadings, keyOf(seen), (style) =>
    tops().ofBands.map((top) => wagerChance(style, seen, seen.wager, top)),
  )
}

export function seatsDealtIn({ players }: Public): number {
  return players.filter(({ status }) => status !== 'out').length
}

/**
 * The rival's range, for a given blend of styles. With `next`, only the part of it that would go
 * on to do that: its total against the whole range's is the chance that the rival will.
 */
export function readRival(table: Public, rival: Seat, blend: readonly number[], next?: Sighting): Range {
  const seats = seatsDealtIn(table)
  const sightings = table.actions
    .filter(({ seat }) => seat === rival)
    .map(({ wager, afterDraw, facing, amount }): Sighting => {
      return { wager, afterDraw, facing, seats, free: wager === 'call' && amount === 0 }
    })
    .concat(next ?? [])
  const early = sightings.filter(({ afterDraw }) => !afterDraw)
  const late = sightings.filter(({ afterDraw }) => afterDraw)
  const evidence = [readStart(early, table.players[rival].drew), ...late.map(readLateWager)]
  return new Range((band) => {
    let total = 0
    for (let style = 0; style < STYLES.length; style++) {
      let weight = blend[style]
      for (const piece of evidence) weight *= piece[style][band]
      total += weight
    }
    return total
  })
}
