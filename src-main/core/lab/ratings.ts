/**
 * Ratings fitted to all the games of a tournament. Wins follow Bradley and Terry's model, which is Elo's, and
 * any other measure is fitted by least squares. Either way, a player's rating is the one that accounts for its
 * total, so where all pairs have played alike, the ratings are in the order of the totals.
 */
import { clamp, sum } from '@core/contract/arithmetic'
import type { Moments } from '@core/contract/moments'
import { studentFor, zFor } from './confidence'
import type { Estimate } from './standings'

export interface Meeting {
  /** Places in the line-up. */
  pair: [number, number]
  /** The first one's lead in each deal. For wins it runs from -1 to 1. */
  leads: Moments
  /** For each of the two: how its lead here varied with its lead in all of its pairs, summed over the deals. */
  covariation?: number[]
}

export interface Model {
  /** The mean lead at a difference in rating, and how fast it changes there. */
  lead(gap: number): number
  slope(gap: number): number
  /** Level deals credited to each player, so that a clean sweep has a finite rating. */
  levelDeals: number
  /** A fit that moves further in one step can overshoot. */
  longestStep: number
}

const ELO_UNIT = 800 / Math.LN10

export const ELO: Model = {
  lead: (gap) => Math.tanh(gap / ELO_UNIT),
  slope: (gap) => 1 / Math.cosh(gap / ELO_UNIT) ** 2 / ELO_UNIT,
  levelDeals: 0.5,
  longestStep: 200,
}

export const LINEAR: Model = { lead: (gap) => gap, slope: () => 1, levelDeals: 1e-9, longestStep: Infinity }

const MOST_STEPS = 100
/** Parts of a point to which a rating is given. */
const FINENESS = 1e6

/** By Gauss and Jordan, in place. A positive definite matrix needs no pivoting. */
function invert(matrix: number[][]): number[][] {
  matrix.forEach((pivotRow, at) => {
    const pivot = pivotRow[at]
    pivotRow[at] = 1
    for (const column of pivotRow.keys()) pivotRow[column] /= pivot
    for (const row of matrix) {
      if (row === pivotRow) continue
      const factor = row[at]
      row[at] = 0
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivotRow[column]
    }
  })
  return matrix
}

function variationOf({ count, sum: total, squares }: Moments): number {
  return count === 0 ? 0 : squares - total ** 2 / count
}

/**
 * Pairs play the same deals, so a player's luck in one tends to be its luck in all. This is how many times more
 * its total varies than if they had not. Where that was not recorded, it is the most that it can be.
 */
function sharedLuck(player: number, own: readonly Meeting[]): number {
  const together = sum(own.map(({ pair, covariation }) => covariation?.[pair.indexOf(player)] ?? Infinity))
  const apart = sum(own.map(({ leads }) => variationOf(leads)))
  return apart > 0 ? clamp(together / apart, 1, own.length) : 1
}

/**
 * By player, with a mean of 0, and intervals that all hold at once at least 95% of the time. One who has not played is
 * `NaN`. `meetings` has every pair, and `widestLead` is the most that a deal can bring.
 */
export function fitRatings(
  count: number,
  meetings: readonly Meeting[],
  model: Model,
  widestLead: number,
): Estimate[] {
  const played = meetings.filter(({ leads }) => leads.count > 0)
  const rated = [...new Set(played.flatMap(({ pair }) => pair))]
  const zeros = (): number[] => rated.map(() => 0)
  const links = meetings
    .map(({ pair, leads }) => ({ one: rated.indexOf(pair[0]), other: rated.indexOf(pair[1]), leads }))
    .filter(({ one, other }) => one >= 0 && other >= 0)
  const perPair = 1 / (rated.length - 1)

  // Newton's method. `response` is how each rating moves with each player's total.
  const ratings = zeros()
  let response: number[][] = []
  for (let step = 0, moved = Infinity; step < MOST_STEPS && moved > 0.01 / FINENESS; step++) {
    const surplus = zeros()
    // The constant holds the mean at 0.
    const slopes = rated.map(() => rated.map(() => model.slope(0)))
    for (const { one, other, leads } of links) {
      const [gap, deals] = [ratings[one] - ratings[other], leads.count + model.levelDeals * perPair]
      const [unexplained, slope] = [leads.sum - deals * model.lead(gap), deals * model.slope(gap)]
      surplus[one] += unexplained
      surplus[other] -= unexplained
      slopes[one][one] += slope
      slopes[other][other] += slope
      slopes[one][other] -= slope
      slopes[other][one] -= slope
    }
    response = invert(slopes)
    const moves = response.map((row) => sum(row.map((weight, player) => weight * surplus[player])))
    moved = Math.max(...moves.map(Math.abs))
    moves.forEach((move, player) => (ratings[player] += move * clamp(model.longestStep / moved, 0, 1)))
  }

  // For what is rare and was not seen, each player is allowed two deals of the widest lead.
  const unseen = 2 * widestLead ** 2 * perPair
  return Array.from({ length: count }, (_, player): Estimate => {
    const at = rated.indexOf(player)
    if (at < 0) return { value: NaN, interval: [NaN, NaN] }
    const own = played.filter(({ pair }) => pair.includes(player))
    const [row, shared] = [response[at], sharedLuck(player, own)]
    const variance = sum(
      links.map(
        ({ one, other, leads }) => (shared * variationOf(leads) + unseen) * (row[one] - row[other]) ** 2,
      ),
    )
    // Half of the risk is held back, as the errors are only roughly normal, and pairs may have stopped early.
    const z = studentFor(zFor(2 * rated.length), Math.max(...own.map(({ leads }) => leads.count)))
    const margin = z * Math.sqrt(variance)
    // Rounded, so that equal totals tie.
    const value = Math.round(ratings[at] * FINENESS) / FINENESS + 0
    return { value, interval: [value - margin, value + margin] }
  })
}
