/** What a rule does: the JSON of `compare`, a stable interface to which fields may only be added. */
import type { Report, Metric } from '@core/contract/experiment'
import { summarise, type Moments } from '@core/contract/moments'
import { FEWEST_GAMES, fixedInterval, zFor, type Interval } from './confidence'
import type { Variant } from './plan'
import type { TrialResult } from './results'
import { lengthName } from './tally'

/** The variant less the baseline, on the same deals. */
export interface Difference {
  measure: string
  value: number
  interval: Interval
  real: boolean
}

export interface Comparison {
  baseline: Report
  variants: (Variant & { report: Report; differences: [length: Difference, merit: Difference] })[]
}

/** `results` and `reports` start with the baseline's. */
export function comparisonOf(
  variants: readonly Variant[],
  results: readonly TrialResult[],
  reports: readonly Report[],
  metric: Metric<unknown>,
): Comparison {
  const z = zFor(2 * variants.length)
  function difference(measure: string, changes: Moments): Difference {
    const interval = fixedInterval(changes, z)
    const real = changes.count >= FEWEST_GAMES && (interval[0] > 0 || interval[1] < 0)
    return { measure, value: summarise(changes).mean, interval, real }
  }
  return {
    baseline: reports[0],
    variants: variants.map((variant, at) => ({
      ...variant,
      report: reports[at + 1],
      differences: [
        difference(lengthName(results[0].tally), results[at + 1].lengthChange),
        difference(metric.name, results[at + 1].meritChange),
      ],
    })),
  }
}
