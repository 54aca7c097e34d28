/** What the coach needs to know about one code game, and the reasoning that hints and reviews share. */
import type { Messages } from '@core/messages'
import type { CoachContext } from '@core/contract/coach'
import { contradictedRow } from '../checks'
import type { Code, Row } from '../code'
import type { Solver } from '../bots'
import { codeWords } from '../messages'
import type { Deduction, Notes } from '../notes'
import type { CodeOptions, Scoring } from '../types'

/** Some number of guesses, give or take `margin`. */
export interface Length {
  guesses: number
  margin: number
}

/** What a guess can expect, over the codes that fit. A game that runs out of tries counts as one guess more. */
export interface Analysis {
  /** How many codes still fit after its feedback, on average. */
  codesLeft(guess: Code): number
  /** How long the game lasts on average from `guess` on, if it is followed by good play. */
  length(guess: Code): Length
  /** The same at a glance, for when there are many guesses to weigh. */
  roughLength(guess: Code): number
  /** A code that fits every row. */
  candidate(): Code
  /** All of them, in order. Only for when they are few. */
  candidates(): Code[]
}

export interface Analyst<Options extends CodeOptions, Feedback> {
  scoring: Scoring<Options, Feedback>
  solver: Solver<Options, Feedback>
  /** How many guesses count as the opening, which is graded kindly. */
  openingGuesses: number
  /** Some code must fit `rows`, here and in `deduce`. */
  analyse(
    options: Options,
    rows: readonly Row<Feedback>[],
    context: Pick<CoachContext, 'random' | 'effort'>,
  ): Analysis
  /** `rows` is not empty. `guess` is the one that will be advised. */
  deduce(options: Options, rows: readonly Row<Feedback>[], notes: Notes, guess: Code, t: Messages): Deduction
  explainOpening(options: Options, guess: Code, t: Messages): string
  explainScore(secret: Code, guess: Code, t: Messages): string
  describeCode(code: Code, t: Messages): string
  describeFeedback(feedback: Feedback, t: Messages): string
}

/** A game's options may change how it is scored. */
export type AnalystFor<Options extends CodeOptions, Feedback> = (
  options: Options,
) => Analyst<Options, Feedback>

export function isLastTry({ attempts }: CodeOptions, rows: readonly unknown[]): boolean {
  return rows.length + 1 >= attempts
}

/** The solver's guess, unless that cannot win and there is no later try to use what it finds out. */
export function recommend<Options extends CodeOptions, Feedback>(
  { scoring, solver }: Analyst<Options, Feedback>,
  analysis: Analysis,
  options: Options,
  rows: readonly Row<Feedback>[],
): Code {
  const guess = solver.nextGuess(options, rows) ?? analysis.candidate()
  const wasted = isLastTry(options, rows) && contradictedRow(scoring, rows, guess) !== undefined
  return wasted ? analysis.candidate() : guess
}

export function roughly(count: number): number {
  return Number(count.toPrecision(2))
}

/** For more than one code that fits. */
export function whatItLeaves(analysis: Analysis, guess: Code, count: number, t: Messages): string {
  const [words, left] = [codeWords(t).coach, analysis.codesLeft(guess)]
  return left < 1 + 1e-6 ? words.settles : words.leaves(roughly(left), count)
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter((part) => part !== false).join(' ')
}
