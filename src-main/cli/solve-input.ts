/** Secrets and histories as people type them. */
import { pegNotation } from '@core/games/mastermind/notation'
import { signNotation } from '@core/games/plus-minus/notation'
import { checkCode } from '@core/games/shared/code-game/checks'
import type { Code } from '@core/games/shared/code-game/code'
import { type Notation, positionsIn, type Reading, readRows } from '@core/games/shared/code-game/notation'
import { translate } from '@core/games/shared/code-game/notation/symbols'
import type { CodeOptions, Scoring } from '@core/games/shared/code-game/types'
import { describeCodeProblem } from '@core/games/shared/code-game/wording'
import { pegScoring } from '@core/games/mastermind/rules'
import { signScoring } from '@core/games/plus-minus/rules'
import { solveWords as words } from '@core/messages/commands/solve'
import { excerpt, Refusal } from '@core/contract/refusal'
import { badLine, fileName, STANDARD_INPUT } from '../files/errors'
import { MEGABYTE, readLines, readText } from '../files/read'
import type { SolveSetup } from '../jobs/solve'
import { en } from './english'

export const SECRETS_LIMIT = 1_000_000
const FILE_LIMITS = { bytes: 50 * MEGABYTE, line: 200 }
const HISTORY_SIZE_LIMIT = MEGABYTE / 10

function scoringOf({ game }: SolveSetup): Scoring<CodeOptions, unknown> {
  return game === 'mastermind' ? pegScoring : signScoring
}

/** A set-up, with what the person writes for each of its symbols if they have said. */
export type WrittenSetup = SolveSetup & { symbols?: string }

export function ownSymbols(setup: SolveSetup): string {
  return scoringOf(setup).symbols(setup.options)
}

/** Spreadsheets and editors add quotes, spaces and separators, and people comments, none of which a code can hold. */
function bareCode(text: string): Code {
  return text
    .normalize('NFKC')
    .replace(/#.*|[\s\p{Cf}\ufffd"',;()[\]]/gu, '')
    .toUpperCase()
}

/** In the game's own symbols, or why it is no code. */
function readCode(setup: WrittenSetup, written: string): { code: Code } | { problem: string } {
  const { symbols = ownSymbols(setup) } = setup
  const problem = checkCode({ ...scoringOf(setup), symbols: () => symbols }, setup.options, written)
  if (problem) return { problem: words.badCode(excerpt(written), describeCodeProblem(problem, en)) }
  return { code: translate(written, symbols, ownSymbols(setup)) }
}

export function readSecret(setup: WrittenSetup, text: string): Code {
  const read = readCode(setup, bareCode(text))
  if ('problem' in read) throw new Refusal(() => read.problem)
  return read.code
}

export async function readSecrets(setup: WrittenSetup, path: string): Promise<Code[]> {
  const secrets: Code[] = []
  for await (const { first, lines } of readLines(path, FILE_LIMITS)) {
    lines.map(bareCode).forEach((code, offset) => {
      if (code === '') return
      const read =
        secrets.length < SECRETS_LIMIT
          ? readCode(setup, code)
          : { problem: words.secretsLimit(SECRETS_LIMIT) }
      if ('problem' in read) throw badLine(path, first + offset, () => read.problem)
      secrets.push(read.code)
    })
  }
  if (secrets.length === 0) throw new Refusal((t) => words.noSecrets(fileName(path, t)))
  return secrets
}

/** Every code, in sorting order. */
export function* allSecrets(setup: SolveSetup, prefix = ''): Generator<Code> {
  const scoring = scoringOf(setup)
  if (prefix.length === setup.options.positions) return yield prefix
  for (const symbol of scoring.symbols(setup.options)) {
    if (scoring.allowsRepeats(setup.options) || !prefix.includes(symbol))
      yield* allSecrets(setup, prefix + symbol)
  }
}

function notationOf({ game }: SolveSetup): Notation<unknown> {
  return game === 'mastermind' ? pegNotation : signNotation
}

export async function historyText(given: string): Promise<string> {
  return given === STANDARD_INPUT ? readText(given, HISTORY_SIZE_LIMIT) : given
}

/** The set-up's own number, unless the guesses have another. */
export function positionsOf(setup: SolveSetup, history: string): number {
  return positionsIn(history, notationOf(setup), [setup.options.positions, 3, 5, 6, 7, 8], en)
}

export type History = Extract<Reading<unknown>, { rows: unknown }>

export function readHistory(setup: WrittenSetup, text: string): History {
  const reading = readRows(text, { ...setup, scoring: scoringOf(setup), notation: notationOf(setup) }, en)
  if ('rows' in reading) return reading
  throw new Refusal((t) =>
    reading.needsSymbols && setup.game === 'mastermind'
      ? words.askForSymbols(reading.problem(t))
      : reading.problem(t),
  )
}
