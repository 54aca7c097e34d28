/**
 * How sure a mean is. Tournaments are watched as they run and may stop early, which makes the usual
 * intervals lie, and so does a skewed measure. So they test by betting (Waudby-Smith and Ramdas):
 * someone who stakes a share of their purse on each value being above a supposed mean has a fair game
 * if that mean is true, and by Ville's inequality ever multiplies the purse by 1/risk with a chance of
 * at most `risk`. That needs nothing of the values but a range, and holds however often one looks.
 */
import { standardError, summarise, type Counts, type Moments } from '@core/contract/moments'

export type Interval = [number, number]

/** The chance of any false verdict in a whole run. */
export const RISK = 0.05

/** Below this many games the normal approximation cannot be trusted. */
export const FEWEST_GAMES = 30

/** The purse is split among bold and timid bettors, as the best stake depends on the gap that is sought. */
const BETTORS = Array.from({ length: 14 }, (_, rank) => ({
  stake: 0.95 / 2 ** rank,
  purse: 2 / ((rank + 2) * (rank + 3)),
}))
const HALVINGS = 26

type Sample = [value: number, count: number][]

function sampleOf(counts: Counts): Sample {
  return Object.entries(counts).map(([value, count]) => [Number(value), count])
}

/** Whether the true mean is clearly beyond `mean`, as seen from `bound`, an end of the range. */
function isBeyond(sample: Sample, mean: number, bound: number, risk: number): boolean {
  let total = 0
  for (const { stake, purse } of BETTORS) {
    let growth = 0
    for (const [value, count] of sample)
      growth += count * Math.log1p((stake * (value - mean)) / (mean - bound))
    total += purse * Math.exp(growth)
  }
  return total >= 1 / risk
}

/** 1 if the true mean is clearly above `mean`, -1 if clearly below, and 0 otherwise. */
export function sideOf(counts: Counts, mean: number, [low, high]: Interval, risk: number): number {
  const sample = sampleOf(counts)
  return Number(isBeyond(sample, mean, low, risk / 2)) - Number(isBeyond(sample, mean, high, risk / 2))
}

/** The sample's mean, and every mean that `sideOf` does not rule out. */
export function boundedMean(
  counts: Counts,
  range: Interval,
  risk: number,
): { mean: number; interval: Interval } {
  const sample = sampleOf(counts)
  if (sample.length === 0) return { mean: NaN, interval: [NaN, NaN] }
  const size = sample.reduce((total, [, count]) => total + count, 0)
  const mean = sample.reduce((total, [value, count]) => total + value * count, 0) / size
  const edge = (bound: number): number => {
    let [ruledOut, possible] = [bound, mean]
    for (let step = 0; step < HALVINGS && mean !== bound; step++) {
      const middle = (ruledOut + possible) / 2
      if (isBeyond(sample, middle, bound, risk / 2)) ruledOut = middle
      else possible = middle
    }
    return ruledOut
  }
  return { mean, interval: [edge(range[0]), edge(range[1])] }
}

/** Standard errors on either side, so that all of so many intervals hold at once (Bonferroni). */
export function zFor(comparisons: number): number {
  // Hastings' approximation of the normal quantile, good to 0.0005.
  const t = Math.sqrt(-2 * Math.log(RISK / 2 / comparisons))
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
}

/** `z`, widened for an error that is itself estimated from `count` values, as Student's is. */
export function studentFor(z: number, count: number): number {
  return z + (z ** 3 + z) / (4 * Math.max(1, count - 1))
}

/** For a number of games that was fixed beforehand. */
export function fixedInterval(moments: Moments, z: number): Interval {
  const { mean } = summarise(moments)
  const margin = studentFor(z, moments.count) * standardError(moments)
  return [mean - margin, mean + margin]
}
