/** A review's figures and grades, in words. */
import type { Scale } from '@core/contract/coach'
import type { Graded } from '@core/contract/grades'
import type { GameMessages } from '@core/contract/words'
import type { Messages } from '@core/messages'
import type { Sums } from './review'
import { shownSums, totalOf } from './summary'

/** What a game's amounts are written with. */
export type Units = GameMessages['review'] & Scale

export function isVisible(amount: number, { grain }: Units): boolean {
  return Math.abs(amount) >= grain / 2
}

/** As the player counts, for whom a lost guess is one more. */
function signedText(value: number, units: Units, plus: string): string {
  if (!isVisible(value, units)) return units.amount(0)
  return (value > 0 !== Boolean(units.isNegated) ? plus : '−') + units.amount(Math.abs(value))
}

export function changeText(change: number, units: Units): string {
  return signedText(change, units, '+')
}

/** From the start to the result. Rivals and luck get a line only where they played a part. */
export function sumLines(
  rounds: readonly Sums[],
  units: Units,
  t: Messages,
): { label: string; figure: string }[] {
  const [sums, total] = [shownSums(rounds, units), totalOf(rounds)]
  const parts = (['skill', 'rivals', 'luck'] as const).filter((part) => part === 'skill' || total[part] !== 0)
  return [
    { label: units.startLabel, figure: signedText(sums.start, units, '') },
    ...parts.map((part) => ({ label: t.coach[part], figure: changeText(sums[part], units) })),
    { label: t.coach.result, figure: signedText(sums.end, units, '') },
  ]
}

/** An estimate says that it is one. */
export function costText({ cost, noise }: Graded, units: Units, t: Messages): string {
  if (!isVisible(cost, units)) return t.coach.slightCost
  return noise > 0 ? t.coach.aboutCost(units.amount(cost)) : units.amount(cost)
}

export function gradeText({ grade, stake, cost, noise }: Graded, t: Messages): string {
  return grade === 'close' && stake + cost + noise === 0 ? t.coach.noStake : t.coach.grades[grade]
}
