/** The registry of everything that thinks. Only utility processes import it. */
import { anyEngine, type Engine } from '../engine'
import type { GameId } from '../game'
import { engine as mastermind } from './mastermind/engine'
import { engine as plusMinus } from './plus-minus/engine'
import { engine as poker } from './poker/engine'
import { engine as uno } from './uno/engine'
import { engine as ticTacToe } from './tic-tac-toe/engine'
import { engine as snake } from './snake/engine'

export const ENGINES: readonly Engine[] = [
  anyEngine(mastermind),
  anyEngine(plusMinus),
  anyEngine(poker),
  anyEngine(uno),
  anyEngine(ticTacToe),
  anyEngine(snake),
]

export function engineById(id: GameId): Engine {
  const engine = ENGINES.find(({ game }) => game.id === id)
  if (!engine) throw new Error(`No engine is registered for ${id}`)
  return engine
}
