/**
 * Running sums of a figure: constant memory, and mergeable in any grouping. A mean or a share of nothing is
 * `NaN`, which stays so through arithmetic, is written as a dash, and is `null` in JSON.
 */
export interface Moments {
  count: number
  sum: number
  squares: number
  min: number
  max: number
}

export interface Summary {
  mean: number
  /** Of the population. */
  sd: number
  min: number
  max: number
}

/** How often each value came. */
export type Counts = Record<number, number>

/** Standard errors on either side of a 95% interval. */
const Z_95 = 1.959964

export function noMoments(): Moments {
  return { count: 0, sum: 0, squares: 0, min: Infinity, max: -Infinity }
}

export function addValue(moments: Moments, value: number, times = 1): void {
  moments.count += times
  moments.sum += times * value
  moments.squares += times * value * value
  if (value < moments.min) moments.min = value
  if (value > moments.max) moments.max = value
}

export function addMoments(into: Moments, more: Moments): void {
  into.count += more.count
  into.sum += more.sum
  into.squares += more.squares
  into.min = Math.min(into.min, more.min)
  into.max = Math.max(into.max, more.max)
}

export function summarise({ count, sum, squares, min, max }: Moments): Summary {
  if (count === 0) return { mean: NaN, sd: NaN, min: NaN, max: NaN }
  const mean = sum / count
  return { mean, sd: Math.sqrt(Math.max(0, squares / count - mean * mean)), min, max }
}

export function standardError(moments: Moments): number {
  return moments.count > 1 ? summarise(moments).sd / Math.sqrt(moments.count - 1) : NaN
}

export function meanInterval(moments: Moments): [number, number] {
  const { mean } = summarise(moments)
  const margin = Z_95 * standardError(moments)
  return [mean - margin, mean + margin]
}

export function share(part: number, whole: number): number {
  return whole === 0 ? NaN : part / whole
}

/** Wilson's interval for a rate, 95% by default, which stays inside 0–1 even with few trials. */
export function wilsonInterval(successes: number, trials: number, z = Z_95): [number, number] {
  if (trials === 0) return [NaN, NaN]
  const rate = successes / trials
  const weight = (z * z) / trials
  const centre = (rate + weight / 2) / (1 + weight)
  const margin = Math.sqrt(weight * rate * (1 - rate) + (weight * weight) / 4) / (1 + weight)
  return [successes === 0 ? 0 : centre - margin, successes === trials ? 1 : centre + margin]
}
