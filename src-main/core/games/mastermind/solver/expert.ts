/**
 * The expert away from its books: the guess after which the fewest further guesses are expected, going
 * by the sizes of the parts that it leaves. Fitting codes are tried first, as they may win at once and
 * make good starting points; then every guess if the budget allows, and a local search if not.
 */
import { Random } from '../../../random'
import type { CodeSpace } from '../pegs'
import { climb, type Priced } from './climb'
import { countDistinctGuesses, forEachDistinctGuess } from './distinct-guesses'
import { costsBySize } from './estimate'
import type { FittingCodes } from './fitting'
import type { History } from './history'
import { Partition } from './partition'

export interface Effort {
  /** The most codes that stand for all those that fit. */
  sample: number
  /** The budget, in guesses tried times codes scored. */
  work: number
}

const IN_PLAY: Effort = { sample: 3000, work: 3_000_000 }
/** Trying a guess costs as much as scoring this many more codes. */
const OVERHEAD = 100
/** The part of the budget that goes on fitting codes. */
const FITTING_SHARE = 0.1
const SEED = 1

/** Up to `most` of the partition's own codes, evenly spread, the cheapest first. */
export function priceFittingCodes(partition: Partition, costs: Float64Array, most: number): Priced[] {
  const { codes } = partition
  const length = Math.min(codes.length, Math.ceil(most))
  return Array.from({ length }, (_, index) => {
    const guess = codes[Math.floor((index * codes.length) / length)]
    partition.load(guess)
    return { guess, cost: partition.cost(costs) }
  }).sort((one, other) => one.cost - other.cost)
}

export function expertGuess(
  space: CodeSpace,
  history: History,
  fitting: FittingCodes,
  effort = IN_PLAY,
): number {
  if (fitting.count <= 2) return fitting.lowest()
  const random = new Random(SEED)
  const codes = fitting.sample(effort.sample, random)
  const partition = new Partition(space, codes)
  const costs = costsBySize(codes.length, space.positions, fitting.count / codes.length)
  const tries = effort.work / (codes.length + OVERHEAD)
  const starts = priceFittingCodes(partition, costs, tries * FITTING_SHARE)
  // A guess that cannot win can at best tell every code apart.
  const floor = codes.length * costs[1]
  let best = starts[0]
  if (best.cost <= floor) return best.guess
  if (countDistinctGuesses(partition, history) > tries) {
    return climb(partition, costs, { starts, tries, floor, random }).guess
  }
  forEachDistinctGuess(partition, history, () => {
    const cost = partition.cost(costs)
    if (cost < best.cost) best = { guess: partition.packed(), cost }
    return best.cost <= floor
  })
  return best.guess
}
