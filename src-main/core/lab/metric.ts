import type { Experiment, Measurement, Metric } from '@core/contract/experiment'
import type { Options } from '@core/contract/options'
import type { Seat } from '@core/contract/seats'
import type { Messages } from '@core/messages'

/** Counted in halves, for the sake of draws. */
export const WINS: Metric = { name: 'wins', label: (t) => t.lab.winRate, range: [0, 2], per: 2 }

export function metricOf(experiment: Experiment, options: Options): Metric {
  return experiment.metric?.(options) ?? WINS
}

/** With its label in words, it can pass between processes. */
export function worded(metric: Metric, t: Messages): Metric<string> {
  return { ...metric, label: metric.label(t) }
}

export function isWins({ figure }: Metric<unknown>): boolean {
  return figure === undefined
}

/** What a seat got from a game, before it is divided by `per`. */
export function meritOf(
  { figure }: Metric<unknown>,
  { winners, figures }: Measurement,
  seat: Seat,
  drawIsHalf: boolean,
): number {
  if (figure !== undefined) return figures[seat][figure]
  if (winners.length === 0) return Number(drawIsHalf)
  return winners.includes(seat) ? 2 : 0
}

export function writeMerit(metric: Metric<unknown>, value: number, { formats }: Messages): string {
  return isWins(metric) ? formats.percent(value, 1) : formats.number(value, 2)
}

/** With its sign. Wins change by percentage points. */
export function writeChange(metric: Metric<unknown>, value: number, { formats }: Messages): string {
  return isWins(metric) ? formats.signed(100 * value, 1) : formats.signed(value, 2)
}
