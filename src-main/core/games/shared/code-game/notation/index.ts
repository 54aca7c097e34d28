/** The one reader of rows as people write them, for `solve --history` and for Maker. */
import { excerpt } from '@core/contract/refusal'
import type { Phrase } from '@core/contract/words'
import type { Messages } from '@core/messages'
import { checkCode } from '../checks'
import type { Code, Row } from '../code'
import { codeWords } from '../messages'
import type { CodeOptions, Scoring } from '../types'
import { describeCodeProblem } from '../wording'
import { readNames } from './names'
import { ROW_LIMIT, scanRows, tidy } from './scan'
import { FROM_ZERO, inferSymbols, translate } from './symbols'

/** How one game's feedback is written. */
export interface Notation<Feedback> {
  example: string
  /** The source of a regular expression, without capturing groups, for upper-case text with single spaces. */
  pattern(positions: number): string
  /** Words that may stand for the symbols, as `readNames` takes them. */
  names?(t: Messages): (readonly string[])[]
  /** All rows at once, since one may tell what another means. `undefined` for one that could mean two things. */
  read(written: readonly string[]): (Feedback | undefined)[]
}

export type Reading<Feedback> =
  /** `rows` are in the game's own symbols, and `write` puts a code in the writer's. */
  { rows: Row<Feedback>[]; write: (code: Code) => string } | { problem: Phrase; needsSymbols?: true }

function inRow(index: number, problem: Phrase): { problem: Phrase } {
  return { problem: (t) => codeWords(t).notation.inRow(index + 1, problem(t)) }
}

export function readRows<Options extends CodeOptions, Feedback>(
  text: string,
  {
    scoring,
    notation,
    options,
    symbols: given,
  }: {
    scoring: Scoring<Options, Feedback>
    notation: Notation<Feedback>
    options: Options
    symbols?: string
  },
  t: Messages,
): Reading<Feedback> {
  const { positions } = options
  const own = scoring.symbols(options)
  const named = notation.names && readNames(tidy(text), notation.names(t), own)
  if (named === 'too-many') return { problem: (t) => codeWords(t).notation.tooManyColours(own.length) }
  const { rows: written, stray } = scanRows(named?.text ?? tidy(text), positions, notation.pattern(positions))
  if (written.length > ROW_LIMIT) return { problem: (t) => codeWords(t).notation.tooMany(ROW_LIMIT) }
  if (stray) {
    const quote = excerpt(stray.text)
    if (!stray.pegs)
      return { problem: (t) => codeWords(t).notation.badRow(written.length + 1, quote, notation.example) }
    return inRow(written.length, (t) => `“${quote}”: ${codeWords(t).rejections.length(positions)}`)
  }

  const guesses = written.map(({ guess }) => guess)
  const symbols = named ? own : (given ?? inferSymbols(guesses, own))
  if (symbols === undefined) {
    const used = [...new Set(guesses.join(''))].join('')
    return {
      problem: (t) => codeWords(t).notation.whichSymbols(excerpt(used), own.length),
      needsSymbols: true,
    }
  }

  const rows: Row<Feedback>[] = []
  const theirs = { ...scoring, symbols: () => symbols }
  for (const [index, feedback] of notation.read(written.map((row) => row.feedback)).entries()) {
    const problem = checkCode(theirs, options, guesses[index])
    if (problem) return inRow(index, (t) => `“${guesses[index]}”: ${describeCodeProblem(problem, t)}`)
    if (feedback === undefined)
      return inRow(index, (t) => codeWords(t).notation.ambiguous(written[index].feedback, notation.example))
    const guess = translate(guesses[index], symbols, own)
    if (!scoring.isPossible(feedback, guess, options))
      return inRow(index, (t) => codeWords(t).rejections.impossible)
    rows.push({ guess, feedback })
  }
  const nameOf = (symbol: string): string | undefined => named?.names[own.indexOf(symbol)]
  return { rows, write: (code) => (named ? [...code].map(nameOf).join(' ') : translate(code, own, symbols)) }
}

/** Of these numbers of positions, the first at which the most rows can be read. */
export function positionsIn(
  text: string,
  notation: Notation<unknown>,
  choices: number[],
  t: Messages,
): number {
  const named = notation.names && readNames(tidy(text), notation.names(t), FROM_ZERO)
  const plain = typeof named === 'object' ? named.text : tidy(text)
  const fits = choices.map((positions) => {
    const { rows, stray } = scanRows(plain, positions, notation.pattern(positions))
    return stray ? rows.length : Infinity
  })
  return choices[fits.indexOf(Math.max(...fits))]
}
