import { solverComputer, solverExperiment, solverAnswers } from '../shared/code-game/bots'
import type { Engine } from '@core/contract/engine'
import { coach, tutor } from './coach'
import { plusMinus, signScoring, type PlusMinus } from './rules'
import { plusMinusSolver } from './bots'
import { protocol } from './protocol'
import { puzzles } from './puzzles'

const GAMES_A_CHUNK = 10_000

export const engine: Engine<PlusMinus> = {
  game: plusMinus,
  computers: { expert: solverComputer(signScoring, plusMinusSolver) },
  coach,
  answers: solverAnswers(plusMinusSolver),
  tutor: { ...tutor, puzzles },
  protocol,
  experiment: solverExperiment(signScoring, () => GAMES_A_CHUNK),
}
