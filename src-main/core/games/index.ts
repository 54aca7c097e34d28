/** The registry of rules. It is light enough for the window and the main process. */
import type { Game, GameId, GameTypes } from '../game'
import { mastermind } from './mastermind/rules'
import { plusMinus } from './plus-minus/rules'
import { poker } from './poker/rules'
import { uno } from './uno/rules'
import { ticTacToe } from './tic-tac-toe/rules'
import { snake } from './snake/rules'

/** Forgets a game's own types, for machinery that hands each game only its own states and moves. */
function anyGame<T extends GameTypes>(game: Game<T>): Game {
  return game as unknown as Game
}

export const GAMES: readonly Game[] = [
  anyGame(mastermind),
  anyGame(plusMinus),
  anyGame(poker),
  anyGame(uno),
  anyGame(ticTacToe),
  anyGame(snake),
]

export function gameById(id: GameId): Game {
  const game = GAMES.find((candidate) => candidate.id === id)
  if (!game) throw new Error(`No rules are registered for ${id}`)
  return game
}
