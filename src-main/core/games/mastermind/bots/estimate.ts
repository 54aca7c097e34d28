/**
 * How many more guesses good play needs, on average, when `count` codes fit.
 *
 * A few codes take 2 − 1/count: guess one, and its feedback names the secret. Many take a logarithm, as
 * each guess divides them by about the same factor. Entropy knows only the second regime and counting
 * the parts only the first; this curve bends from one to the other, and is fitted to the expert's games.
 */

/** About where one guess stops being enough to tell the codes apart. */
const BEND = 9

/** About how many times fewer codes a good guess leaves. */
export const factorFor = (positions: number): number => 3 * positions - 4

function guessesAt(count: number, factor: number): number {
  if (count <= 2) return 2 - 1 / count
  return 2 - 1 / count + Math.log(1 + (count - 2) / BEND) / Math.log(factor)
}

export function guessesNeeded(count: number, positions: number): number {
  return guessesAt(count, factorFor(positions))
}

/** The same with only so many `tries`, where running out of them counts as one guess more. */
export function guessesWithin(tries: number, count: number, factor: number): number {
  const foundInTime = tries === 0 ? 0 : Math.min(1, factor ** (tries - 1) / count)
  return Math.min(guessesAt(count, factor), tries + 1 - foundInTime)
}

/** Costs are multiples of this, so that their sums are exact and equal partitions tie. */
const GRAIN = 2 ** -16

/** By the size of a part: the guesses that its codes need in all, if each stands for `scale` codes. */
export function costsBySize(largest: number, positions: number, scale = 1): Float64Array {
  const costs = new Float64Array(largest + 1)
  for (let size = 1; size <= largest; size++) {
    costs[size] = Math.round((size * guessesNeeded(size * scale, positions)) / GRAIN) * GRAIN
  }
  return costs
}
