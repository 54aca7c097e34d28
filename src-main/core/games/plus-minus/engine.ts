import { solverBot } from '../../code-game/solver'
import type { Engine } from '../../engine'
import { coach } from './coach'
import { plusMinus, type PlusMinus } from './rules'
import { plusMinusSolver } from './solver'

export const engine: Engine<PlusMinus> = {
  game: plusMinus,
  bots: { expert: solverBot(plusMinusSolver) },
  coach,
}
