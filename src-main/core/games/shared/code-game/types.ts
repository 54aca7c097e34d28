import type { GenericSchema } from 'valibot'
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import type { Code, Row } from './code'

export const MODES = ['breaker', 'maker', 'duel'] as const
export type Mode = (typeof MODES)[number]

/** `chosen` is Breaker on a secret that a game code carries. Once it has started, it is Breaker like any other. */
export type CodeOptions = { mode: Mode | 'chosen'; positions: number; attempts: number; cheating: boolean }

/**
 * Side 0 sets a `secret`, makes a `guess`, gives `feedback`, and has to `mend` feedback that no code fits.
 * Side 1 makes a `reply` (a guess of its own) and does the `audit` of whether any code still fits: that
 * is a search, so it is a computer's move and not part of the rules. In a duel between people, side 1
 * sets the `counter`: the secret that side 0 is to find.
 */
export type Phase = 'secret' | 'counter' | 'guess' | 'reply' | 'feedback' | 'audit' | 'mend' | 'over'

export type Side = 0 | 1

/** One secret and the attempts on it. */
export interface Puzzle<Feedback> {
  /** `null` while it is hidden, or kept in its maker's head. */
  secret: Code | null
  rows: Row<Feedback>[]
}

export interface CodeState<Options extends CodeOptions, Feedback> {
  options: Options
  phase: Phase
  /** The seat that plays side 0: the human's, wherever they sit. */
  lead: Seat
  /** By the side that is guessing. */
  puzzles: [Puzzle<Feedback>, Puzzle<Feedback>]
  /** Side 1's guess, while it waits for feedback. */
  pending: Code | null
  /** Both sides are people, so the game scores every guess and nobody can cheat. */
  byPeople?: true
  /** The rows were given, and one code fits them. Any other guess is refused. */
  isPuzzle?: true
}

export interface CodeView<Options extends CodeOptions, Feedback> extends CodeState<Options, Feedback> {
  /** Whose view this is: their own guesses are `puzzles[side].rows`. */
  side: Side
}

export type CodeMove<Feedback> =
  /** `null` keeps the secret in its maker's head. */
  | { type: 'secret'; code: Code | null }
  | { type: 'guess'; code: Code }
  | { type: 'feedback'; feedback: Feedback }
  /** Rows that were played elsewhere, on a secret that stays in its maker's head. */
  | { type: 'rows'; rows: Row<Feedback>[] }
  | { type: 'audit'; fits: boolean }
  | { type: 'correct'; row: number; feedback: Feedback }

export type CodeEvent<Feedback> =
  | { type: 'secret-set'; typed: boolean; seat?: Seat }
  | { type: 'asked'; guess: Code }
  | { type: 'scored'; seat: Seat; row: number; guess: Code; feedback: Feedback }
  | { type: 'corrected'; row: number; feedback: Feedback }
  | { type: 'pasted' }
  | { type: 'nothing-fits' }

export type CodeProblem =
  | { code: 'length'; positions: number }
  | { code: 'symbol'; symbol: string }
  | { code: 'repeat'; symbol: string }

export type CodeRejection<Feedback> =
  | CodeProblem
  | { code: 'not-now' | 'secret-needed' | 'impossible-feedback' | 'unchanged' | 'no-attempt-left' }
  | { code: 'wrong-feedback'; right: Feedback }
  | { code: 'contradicts'; guess: Code; row: number; would: Feedback }

export interface CodeTypes<Options extends CodeOptions, Feedback> {
  options: Options
  state: CodeState<Options, Feedback>
  move: CodeMove<Feedback>
  view: CodeView<Options, Feedback>
  event: CodeEvent<Feedback>
  rejection: CodeRejection<Feedback>
}

/** All that differs between one code game and another. */
export interface Scoring<Options extends CodeOptions, Feedback> {
  feedbackSchema: GenericSchema<Feedback>
  /** The symbols of a code, in order. */
  symbols(options: Options): string
  allowsRepeats(options: Options): boolean
  drawSecret(options: Options, random: Random): Code
  score(secret: Code, guess: Code): Feedback
  isSame(one: Feedback, other: Feedback): boolean
  /** False for feedback that no code could ever give to this guess. */
  isPossible(feedback: Feedback, guess: Code, options: Options): boolean
}
