/** The Mastermind strategies. Each sees the history alone, and the same history always gives the same guess. */
import type { Code } from '../../../code-game/code'
import type { CodesLeft, Solver } from '../../../code-game/solver'
import { type CodeSpace, countCodes, type Pegs } from '../pegs'
import type { STRATEGIES } from '../rules'
import { bookGuess } from './book'
import { expertGuess } from './expert'
import { FittingCodes } from './fitting'
import { type History, historyKey } from './history'
import { knuthGuess } from './knuth'
import { Memo } from './memo'
import { unpack } from './packed'

type Strategy = (typeof STRATEGIES)[number]
type Chooser = (space: CodeSpace, history: History, fitting: FittingCodes) => number

const CHOOSERS: Record<Strategy, Chooser> = {
  simple: (_space, _history, fitting) => fitting.lowest(),
  knuth: knuthGuess,
  expert: expertGuess,
}

/** Room for every history that one strategy meets among 10,000 codes. */
const REMEMBERED = 20_000
const guesses = new Memo<Code | undefined>(REMEMBERED)
const counts = new Memo<number>(REMEMBERED)

/** `undefined` exactly when no code fits. */
export function nextGuess(strategy: Strategy, space: CodeSpace, history: History): Code | undefined {
  const fromBook = strategy === 'expert' ? bookGuess(space, history) : undefined
  if (fromBook) return fromBook
  return guesses.get(`${strategy} ${historyKey(space, history)}`, () => {
    const fitting = new FittingCodes(space, history)
    if (fitting.count === 0) return undefined
    return unpack(CHOOSERS[strategy](space, history, fitting), space.positions)
  })
}

/** How many codes fit. The count is exact at every size. */
export function codesLeft(space: CodeSpace, history: History): CodesLeft {
  if (history.length === 0) return { count: countCodes(space), exact: true }
  const count = counts.get(historyKey(space, history), () => new FittingCodes(space, history).count)
  return { count, exact: true }
}

function solver(strategy: Strategy): Solver<CodeSpace, Pegs> {
  return { nextGuess: (space, history) => nextGuess(strategy, space, history), codesLeft }
}

export const solvers: Record<Strategy, Solver<CodeSpace, Pegs>> = {
  simple: solver('simple'),
  knuth: solver('knuth'),
  expert: solver('expert'),
}
