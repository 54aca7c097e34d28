import { solverBot, solverExperiment } from '../../code-game/solver'
import type { Engine } from '../../engine'
import { coach } from './coach'
import { plusMinus, signScoring, type PlusMinus } from './rules'
import { plusMinusSolver } from './solver'

const GAMES_A_CHUNK = 10_000

export const engine: Engine<PlusMinus> = {
  game: plusMinus,
  bots: { expert: solverBot(plusMinusSolver) },
  coach,
  experiment: solverExperiment(signScoring, () => GAMES_A_CHUNK),
}
