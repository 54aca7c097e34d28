/** What is kept of a player's Mastermind puzzles: the one in hand, and how many of each level they have solved. */
import * as v from 'valibot'
import { sum } from '@core/contract/arithmetic'
import { LEVELS, progressSchema } from '@core/games/mastermind/puzzle'
import { readKept } from '../../state/kept'

export const IN_HAND = 'mastermind puzzle'

export const tallyName = (level: number): string => `mastermind puzzles solved ${level}`
export const tallyOf = (level: number): number => readKept(tallyName(level), v.number()) ?? 0

export function puzzleRecord(): { level: number; solved: number } {
  return { level: readKept(IN_HAND, progressSchema)?.deal.level ?? 1, solved: sum(LEVELS.map(tallyOf)) }
}
