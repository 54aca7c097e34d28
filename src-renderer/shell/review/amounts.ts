/** A review's figures and grades, in words. */
import type { Scale } from '@core/contract/coach'
import type { Graded } from '@core/contract/grades'
import type { GameMessages } from '@core/contract/words'
import { t } from '../../state/profile.svelte'

/** What a game's amounts are written with. */
export type Units = GameMessages['review'] & Scale

export function isVisible(amount: number, { grain }: Units): boolean {
  return Math.abs(amount) >= grain / 2
}

/** A change in the standing, signed as the player counts: a lost guess is one more. */
export function changeText(change: number, units: Units): string {
  if (!isVisible(change, units)) return units.amount(0)
  return (change > 0 !== Boolean(units.isNegated) ? '+' : '−') + units.amount(Math.abs(change))
}

export function standingText(standing: number, units: Units): string {
  const value = units.isNegated ? -standing : standing
  return (value < 0 ? '−' : '') + units.amount(Math.abs(value))
}

/** An estimate says that it is one. */
export function costText({ cost, noise }: Graded, units: Units): string {
  if (!isVisible(cost, units)) return t.coach.slightCost
  return noise > 0 ? t.coach.aboutCost(units.amount(cost)) : units.amount(cost)
}

export function gradeText({ grade, stake, cost, noise }: Graded): string {
  return grade === 'close' && stake + cost + noise === 0 ? t.coach.noStake : t.coach.grades[grade]
}
