import { solverBot, solverExperiment } from '../../code-game/solver'
import type { Engine } from '../../engine'
import { coach } from './coach'
import { countCodes, type Pegs } from './pegs'
import { mastermind, type Mastermind, type MastermindOptions, pegScoring, STRATEGIES } from './rules'
import { solvers } from './solver'

/** Small spaces are soon played from memory; in large ones every game needs a search. */
function chunkSize(options: MastermindOptions): number {
  const codes = countCodes(options)
  return codes <= 10_000 ? 500 : codes <= 1_000_000 ? 20 : 4
}

export const engine: Engine<Mastermind> = {
  game: mastermind,
  bots: Object.fromEntries(
    STRATEGIES.map((name) => [name, solverBot<MastermindOptions, Pegs>(solvers[name])]),
  ),
  coach,
  experiment: solverExperiment(pegScoring, chunkSize),
}
