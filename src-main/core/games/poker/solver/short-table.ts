/** Turns a solution for short stacks into a table that is small enough to ship beside a dozen others. */
import { sum } from '@core/contract/arithmetic'
import { STEPS } from '../strategy/rows'
import { totalOf, type Numbers, type Policy } from './range-game'
import type { RangeSolver } from './range-cfr'

/** How much a row may be changed: the squares of the changes in its chances, times how often they are used. */
const SMOOTHING = 5e-5

interface Run {
  length: number
  weight: number
  mix: number[]
}

function joined(one: Run, other: Run): Run {
  const weight = one.weight + other.weight
  const mix = one.mix.map(
    (chance, choice) => (chance * one.weight + other.mix[choice] * other.weight) / weight,
  )
  return { length: one.length + other.length, weight, mix }
}

const harmOf = (one: Run, other: Run): number =>
  (sum(one.mix.map((chance, choice) => (chance - other.mix[choice]) ** 2)) * one.weight * other.weight) /
  (one.weight + other.weight)

/** Neighbouring holdings that play alike, or seldom get here, share their mean mix. That keeps each choice as frequent as it was. */
function smoothed(chances: Numbers[], reach: Numbers): Numbers[] {
  const least = 1e-6 * totalOf(reach)
  const runs = Array.from(reach, (weight, at): Run => ({
    length: 1,
    weight: weight + least,
    mix: chances.map((each) => each[at]),
  }))
  const harms = runs.slice(1).map((run, at) => harmOf(runs[at], run))
  while (Math.min(...harms) < SMOOTHING * Math.sqrt(totalOf(reach))) {
    const at = harms.indexOf(Math.min(...harms))
    runs.splice(at, 2, joined(runs[at], runs[at + 1]))
    harms.splice(at, 1)
    for (const near of [at - 1, at]) if (near in harms) harms[near] = harmOf(runs[near], runs[near + 1])
  }
  return chances.map((_, choice) =>
    Float64Array.from(
      runs.flatMap(({ length, mix }) => new Array<number>(length).fill(rounded(mix)[choice])),
    ),
  )
}

/** In the steps that a row can hold, so that a run is written alike throughout. */
function rounded(mix: number[]): number[] {
  const steps = mix.map((chance) => Math.round(chance * STEPS))
  steps[mix.indexOf(Math.max(...mix))] += STEPS - sum(steps)
  return steps.map((each) => each / STEPS)
}

export function smoothedPolicy(solver: RangeSolver): Policy {
  return (decision, holdings) => smoothed(solver.policy(decision, holdings), solver.reach(decision))
}
