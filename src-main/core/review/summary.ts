/** What one seat's decisions and rounds come to. */
import { sum } from '@core/contract/arithmetic'
import type { Scale } from '@core/contract/coach'
import { isFault, type Graded } from '@core/contract/grades'
import type { Seat } from '@core/contract/seats'
import type { Review, ReviewedDecision, Sums } from './review'

const MOMENTS = 3

export function reviewOfSeat({ decisions, rounds, scale }: Review, seat: Seat): Review {
  const isOwn = (each: { seat: Seat }): boolean => each.seat === seat
  return { decisions: decisions.filter(isOwn), rounds: rounds.filter(isOwn), scale }
}

/** Of all that was at stake, the share that was kept, from 0 to 100; `null` where there was too little to say. */
export function accuracyOf(
  decisions: readonly Omit<Graded, 'noise'>[],
  { leastStake }: Scale,
): number | null {
  const costs = sum(decisions.map(({ cost }) => cost))
  const stakes = sum(decisions.map(({ stake }) => stake))
  // What was lost was at stake, however safe an average move was.
  if (Math.max(stakes, costs) < leastStake) return null
  // Among a snake's thousand safe steps, the fatal one would be rounded away.
  return Math.min(decisions.some(isFault) ? 99 : 100, Math.round(100 * Math.max(0, 1 - costs / stakes)))
}

export function totalOf(rounds: readonly Sums[]): Sums {
  const total = (part: keyof Sums): number => sum(rounds.map((round) => round[part]))
  return {
    start: total('start'),
    skill: total('skill'),
    rivals: total('rivals'),
    luck: total('luck'),
    end: total('end'),
  }
}

/** As a player reads them: the mean of chances and the total of anything else, rounded so that they still add up. */
export function shownSums(rounds: readonly Sums[], { grain, isChance }: Scale): Sums {
  const total = totalOf(rounds)
  const count = isChance ? Math.max(1, rounds.length) : 1
  const grains = (part: keyof Sums): number => Math.round(total[part] / count / grain)
  const [start, skill, end] = [grains('start'), grains('skill'), grains('end')]
  const rest = end - start - skill
  const inGrains =
    total.luck !== 0
      ? { skill, rivals: grains('rivals'), luck: rest - grains('rivals') }
      : total.rivals !== 0
        ? { skill, rivals: rest, luck: 0 }
        : { skill: skill + rest, rivals: 0, luck: 0 }
  return {
    start: start * grain,
    skill: inGrains.skill * grain,
    rivals: inGrains.rivals * grain,
    luck: inGrains.luck * grain,
    end: end * grain,
  }
}

/** The standing before each decision, and at the end. Chips run on from hand to hand, where a chance starts afresh. */
export function courseOf({ decisions, rounds, scale }: Review): number[] {
  const bankedBefore = (round: number): number =>
    scale.isChance ? 0 : totalOf(rounds.filter((each) => each.round < round)).end
  return [
    ...decisions.map(({ standing, round }) => bankedBefore(round) + standing),
    ...rounds.slice(-1).map(({ end, round }) => bankedBefore(round) + end),
  ]
}

/** The costliest faults, and where there are too few, the right moves on which most hung. */
export function momentsOf(decisions: readonly ReviewedDecision[]): ReviewedDecision[] {
  const faults = decisions.filter(isFault).sort((one, other) => other.cost - one.cost)
  const finds = decisions
    .filter(({ grade, routine }) => grade === 'best' && !routine)
    .sort((one, other) => other.stake - one.stake)
  return [...faults, ...finds].slice(0, MOMENTS)
}
