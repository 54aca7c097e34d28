/** Which of the moves that were weighed to advise, and how a move that was made compares with it. */
import { sum } from '@core/contract/arithmetic'
import { gradeMove, type Graded } from '@core/contract/grades'
import type { Bet } from '../rules/types'
import { isAlike, optionsAt, type Option } from './options'
import type { Outlook } from './outlook'

/** A move is one of Expert's if it makes it this often. */
export const OFTEN = 0.1

export const doubtBetween = (one: Option, other: Option): number => Math.max(one.doubt, other.doubt)
export const byWorth = (options: Option[]): Option[] => options.toSorted((a, b) => b.worth - a.worth)

function beats(one: Option, other: Option): boolean {
  // A fold is worth just nothing, so whether to pay goes by the figure that is shown for paying.
  if ([one, other].every(({ bet }) => bet.kind !== 'raise'))
    return one.worth - other.worth > doubtBetween(one, other) / 8
  const holdsBack = other.bet.kind === 'raise' && one.bet.kind !== 'raise'
  return one.worth - other.worth > (holdsBack ? other.benefit : doubtBetween(one, other))
}

/** Expert's favourite, of the moves that no other beats beyond doubt. */
export function adviceAmong(options: Option[]): Option {
  const unbeaten = byWorth(options).filter((option) => !options.some((other) => beats(other, option)))
  return unbeaten.reduce((best, option) => (option.share > Math.max(best.share, OFTEN) ? option : best))
}

interface Comparison {
  options: Option[]
  /** Those of them that the coach would have weighed by itself. */
  weighed: Option[]
  advice: Option
  played: Option
  isBest: boolean
}

/** The advice is chosen first, and its lead is measured afresh: on other deals, and with the size that was bet in the tree. */
export function compare(outlook: Outlook, bet: Bet, effort: number | undefined): Comparison {
  const first = optionsAt(outlook, effort)
  const chosen = adviceAmong(first)
  const isBest = isAlike(outlook.view, bet, chosen.bet)
  const options = isBest ? first : optionsAt(outlook, effort, bet)
  // A fold for nothing is the one move that is never weighed.
  const optionFor = (wanted: Bet): Option =>
    options.find((option) => isAlike(outlook.view, option.bet, wanted)) ?? {
      bet: wanted,
      worth: 0,
      share: 0,
      doubt: 0,
      benefit: 0,
    }
  const weighed = first.map(({ bet, share }) => ({ ...optionFor(bet), share }))
  return { options, weighed, advice: optionFor(chosen.bet), played: optionFor(bet), isBest }
}

/**
 * The advice may punish a rival's habits, which nobody at the table could know. So a move is held only to the least that
 * Expert's usual moves would get.
 */
export function grade(
  { weighed, advice, played, isBest }: Comparison,
  bigBlind: number,
): Graded & { forgiven: number } {
  const sound = Math.min(
    advice.worth,
    ...weighed.flatMap(({ share, worth }) => (share >= OFTEN ? worth : [])),
  )
  const costOf = ({ worth }: Option): number => Math.max(0, sound - worth)
  const noise = isBest ? Math.min(...weighed.map(({ doubt }) => doubt)) : doubtBetween(advice, played)
  const graded = gradeMove(
    { cost: costOf(played), stake: sum(weighed.map(costOf)) / weighed.length, noise, isBest },
    { inaccuracy: 0.4 * bigBlind, mistake: 2 * bigBlind, blunder: 10 * bigBlind },
  )
  const forgiven = Math.max(0, advice.worth - played.worth) - graded.cost
  const isRightKind = !isBest && played.bet.kind === advice.bet.kind && graded.stake > noise
  const isGood = graded.grade === 'close' && (forgiven > noise || isRightKind)
  return { ...graded, forgiven, grade: isGood ? 'good' : graded.grade }
}
