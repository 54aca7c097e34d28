/** What the lessons of both code games are made of. */
import { newDeal, type Game } from '@core/contract/game'
import type { Scene, Step } from '@core/contract/lesson'
import { PERSON } from '@core/contract/seats'
import type { Code } from './code'
import { seatsFor } from './rules'
import type { CodeOptions, CodeTypes } from './types'

interface Layout<Options> {
  /** The computer's. */
  secret?: Code
  /** Those that have been made. */
  guesses?: Code[]
  options?: Partial<Options>
}

/** Short enough that the rows are large. */
const ATTEMPTS = 8

export function codeScene<Options extends CodeOptions, Feedback>(
  game: Game<CodeTypes<Options, Feedback>>,
  { secret, guesses = [], options: chosen }: Layout<Options>,
  steps: Step<CodeTypes<Options, Feedback>>[],
): Scene<CodeTypes<Options, Feedback>> {
  const options = { ...game.defaults.options, attempts: ATTEMPTS, ...chosen }
  const setup = { options, seats: [PERSON, game.computers[0]].slice(0, seatsFor(options.mode)) }
  const position = game.start(newDeal(game, setup, 0))
  position.puzzles[0].secret = secret ?? null
  for (const code of guesses) game.play(position, guessOf(code))
  return { setup, position, steps }
}

export function guessOf(code: Code): { type: 'guess'; code: Code } {
  return { type: 'guess', code }
}

/** `rows` are lit, and count from 0. Any code that matches `pattern` is right too. */
export function guess<Options extends CodeOptions, Feedback>(
  code: Code,
  rows: number[] = [],
  pattern = new RegExp(code),
): Step<CodeTypes<Options, Feedback>> {
  return {
    move: guessOf(code),
    accepts: (move) => move.type === 'guess' && pattern.test(move.code),
    cited: { rows, pegs: [], positions: [] },
  }
}

/** The player sets a secret, and the computer may then make its first guess. */
export function setSecret<Options extends CodeOptions, Feedback>(
  code: Code,
  next?: Code,
): Step<CodeTypes<Options, Feedback>> {
  return { move: { type: 'secret', code }, script: next ? [guessOf(next)] : [] }
}

/** The player scores a guess, and the computer makes the `next`, if there is one. */
export function score<Options extends CodeOptions, Feedback>(
  feedback: Feedback,
  next?: Code,
): Step<CodeTypes<Options, Feedback>> {
  return {
    move: { type: 'feedback', feedback },
    script: [{ type: 'audit', fits: true }, ...(next ? [guessOf(next)] : [])],
  }
}
