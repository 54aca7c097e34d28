import type { Computer } from '@core/contract/computer'
import type { Engine } from '@core/contract/engine'
import type { Experiment } from '@core/contract/experiment'
import { meanInterval, summarise } from '@core/contract/moments'
import { isSolved } from './checks'
import type { Code, Row } from './code'
import { codeWords } from './messages'
import type { CodeOptions, CodeTypes, Scoring } from './types'

export interface CodesLeft {
  count: number
  /** Whether `count` is a count or an estimate. 0 is always exact. */
  exact: boolean
}

/** A way to break codes. It sees the history alone, and the same history always gives the same guess. */
export interface Solver<Options, Feedback> {
  /** `undefined` when no code fits. */
  nextGuess(options: Options, rows: readonly Row<Feedback>[]): Code | undefined
  codesLeft(options: Options, rows: readonly Row<Feedback>[]): CodesLeft
}

/** It sets a secret only when it stands in for a guest. */
export function solverComputer<Options extends CodeOptions, Feedback>(
  scoring: Scoring<Options, Feedback>,
  solver: Solver<Options, Feedback>,
): Computer<CodeTypes<Options, Feedback>> {
  return ({ options, phase, puzzles, side }, random, explain) => {
    if (phase === 'secret') return { type: 'secret', code: scoring.drawSecret(options, random) }
    const { rows } = puzzles[side]
    if (explain) {
      const left = solver.codesLeft(options, rows)
      explain((t) => codeWords(t).codesFit(left.count, left.exact))
    }
    if (phase === 'audit') return { type: 'audit', fits: solver.codesLeft(options, rows).count > 0 }
    const code = solver.nextGuess(options, rows)
    if (code === undefined) throw new Error('No code fits feedback that was held to be sound')
    return { type: 'guess', code }
  }
}

/** Either the next guess, or the first row, counted from 0, after which no code fits. */
export type Continuation = { next: Code; left: CodesLeft } | { deadFrom: number }

export function continueFrom<Options, Feedback>(
  solver: Solver<Options, Feedback>,
  options: Options,
  rows: readonly Row<Feedback>[],
): Continuation {
  const next = solver.nextGuess(options, rows)
  if (next !== undefined) return { next, left: solver.codesLeft(options, rows) }
  return {
    deadFrom: rows.findIndex((_, row) => solver.codesLeft(options, rows.slice(0, row + 1)).count === 0),
  }
}

export function solverAnswers<Options, Feedback>(solver: Solver<Options, Feedback>): Engine['answers'] {
  return {
    nextGuess: ({ options, rows }: { options: Options; rows: Row<Feedback>[] }) =>
      continueFrom(solver, options, rows),
  }
}

/** Every guess up to and including the secret, however many that takes. */
export function solveSecret<Options extends CodeOptions, Feedback>(
  scoring: Scoring<Options, Feedback>,
  solver: Solver<Options, Feedback>,
  options: Options,
  secret: Code,
): Code[] {
  const rows: Row<Feedback>[] = []
  while (rows.at(-1)?.guess !== secret) {
    const guess = solver.nextGuess(options, rows)
    if (guess === undefined) throw new Error(`${secret} is not a code of this game`)
    rows.push({ guess, feedback: scoring.score(secret, guess) })
  }
  return rows.map(({ guess }) => guess)
}

/** One strategy against random secrets. A win is a code broken within the attempts allowed. */
export function solverExperiment<Options extends CodeOptions, Feedback>(
  scoring: Scoring<Options, Feedback>,
  chunkSize: (options: Options) => number,
): Experiment<CodeTypes<Options, Feedback>> {
  return {
    players: ['expert'],
    playerRange: { min: 1, max: 1 },
    fixed: { mode: 'breaker', cheating: false } as Partial<Options>,
    metric: ({ attempts }) => ({
      name: 'guesses',
      label: (t) => codeWords(t).turnsLabel,
      figure: 'charged',
      range: [1, attempts + 1],
      per: 1,
      lowerIsBetter: true,
    }),
    chunkSize: (_players, options) => chunkSize(options),
    measure({ state }) {
      const { rows } = state.puzzles[0]
      const solved = isSolved(scoring, rows)
      return {
        turns: rows.length,
        winners: solved ? [0] : [],
        // A code that is never broken must cost more than one broken at the last attempt.
        figures: [{ guesses: rows.length, charged: rows.length + Number(!solved) }],
      }
    },
    fields: (figures) => ({ guesses: summarise(figures('guesses')) }),
    statistics: (figures, t) => [
      {
        label: codeWords(t).turnsLabel,
        value: summarise(figures('guesses')).mean,
        unit: 'number',
        interval: meanInterval(figures('guesses')),
      },
    ],
  }
}
