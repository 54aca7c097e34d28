/** The coach's sums where each peg is marked. That size is small enough to list every code. */
import { sum } from '@core/contract/arithmetic'
import type { Solver } from '../../shared/code-game/bots'
import type { Analysis } from '../../shared/code-game/coach/analyst'
import type { Code } from '../../shared/code-game/code'
import { guessesWithin } from '../bots/estimate'
import { FittingCodes, type Outline } from '../bots/fitting'
import { coloursOf, unpack } from '../bots/packed'
import type { Rows } from '../bots/rows'
import type { MastermindOptions } from '../rules'
import { COLOUR_SYMBOLS, markPegs, type CodeSpace, type Pegs } from '../rules/pegs'

/** How far the estimate of a game's length can be wrong about which of two guesses is better. */
const ESTIMATE_MARGIN = 0.03

/** About how many times fewer codes a good guess leaves. */
const FACTOR = 16

function fitting(space: CodeSpace, rows: Rows): Code[] {
  return Array.from(new FittingCodes(space, rows).all().sort(), (code) =>
    unpack(code, space.positions),
  ).filter((code) => rows.every(({ guess, feedback }) => markPegs(code, guess).marks === feedback.marks))
}

/** How many of the codes give each feedback. */
function partSizes(codes: readonly Code[], guess: Code): number[] {
  const sizes = new Map<string | undefined, number>()
  for (const code of codes) {
    const { marks } = markPegs(code, guess)
    sizes.set(marks, (sizes.get(marks) ?? 0) + 1)
  }
  return [...sizes.values()]
}

/** On average, counting the guess itself. */
function expectedGuesses(codes: readonly Code[], guess: Code, tries = Infinity): number {
  const later = sum(partSizes(codes, guess).map((size) => size * guessesWithin(tries - 1, size, FACTOR)))
  return 1 + (later - Number(codes.includes(guess))) / codes.length
}

export const markedSolver: Solver<CodeSpace, Pegs> = {
  nextGuess(space, rows) {
    if (rows.length === 0) return COLOUR_SYMBOLS.slice(0, space.positions)
    const codes = fitting(space, rows)
    if (codes.length <= 2) return codes.at(0)
    const guesses = [...codes, ...fitting(space, [])]
    const lengths = guesses.map((guess) => expectedGuesses(codes, guess))
    return guesses[lengths.indexOf(Math.min(...lengths))]
  },
  codesLeft: (space, rows) => ({ count: fitting(space, rows).length, exact: true }),
}

export function analyseMarks(options: MastermindOptions, rows: Rows): Analysis {
  const codes = fitting(options, rows)
  const roughLength = (guess: Code): number => expectedGuesses(codes, guess, options.attempts - rows.length)
  return {
    codesLeft: (guess) => sum(partSizes(codes, guess).map((size) => size * size)) / codes.length,
    length: (guess) => ({ guesses: roughLength(guess), margin: ESTIMATE_MARGIN }),
    roughLength,
    candidate: () => codes[0],
    candidates: () => codes,
  }
}

export function outlineOfMarks(space: CodeSpace, rows: Rows): Outline {
  const codes = fitting(space, rows).map(coloursOf)
  const counts = Array.from({ length: space.colours }, (_, colour) =>
    codes.map((pegs) => pegs.filter((peg) => peg === colour).length),
  )
  return {
    coloursAt: codes[0].map((_, position) => codes.reduce((seen, pegs) => seen | (1 << pegs[position]), 0)),
    fewest: counts.map((each) => Math.min(...each)),
    most: counts.map((each) => Math.max(...each)),
  }
}
