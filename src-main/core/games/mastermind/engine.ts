import { solverComputer, solverExperiment, solverAnswers } from '../shared/code-game/bots'
import type { Engine } from '@core/contract/engine'
import { coach, tutor } from './coach/coach'
import { hintPuzzle, ownPuzzle } from './coach/puzzle-table'
import { countCodes, type Pegs } from './rules/pegs'
import { mastermind, type Mastermind, type MastermindOptions, pegScoring, STRATEGIES } from './rules'
import { solvers } from './bots'
import { protocol } from './protocol'

/** Small spaces are soon played from memory; in large ones every game needs a search. */
function chunkSize(options: MastermindOptions): number {
  const codes = countCodes(options)
  return codes <= 10_000 ? 500 : codes <= 1_000_000 ? 20 : 4
}

const experiment = solverExperiment(pegScoring, chunkSize)

export const engine: Engine<Mastermind> = {
  game: mastermind,
  computers: Object.fromEntries(
    STRATEGIES.map((name) => [name, solverComputer<MastermindOptions, Pegs>(pegScoring, solvers[name])]),
  ),
  coach: { ...coach, hint: (view, context) => (view.isPuzzle ? hintPuzzle : coach.hint)(view, context) },
  answers: solverAnswers(solvers.expert),
  ownPuzzle,
  tutor,
  protocol,
  // No computer player reads the marks on each peg.
  experiment: { ...experiment, fixed: { ...experiment.fixed, eachPeg: false } },
}
