/** The registry of game screens. */
import { GAME_IDS, type GameId } from '@core/game'
import { anyUi, type GameUi } from './contract'
import { mastermindUi } from './mastermind'
import { plusMinusUi } from './plus-minus'
import { pokerUi } from './poker'
import { unoUi } from './uno'
import { ticTacToeUi } from './tic-tac-toe'
import { snakeUi } from './snake'

const REGISTERED = [
  anyUi(mastermindUi),
  anyUi(plusMinusUi),
  anyUi(pokerUi),
  anyUi(unoUi),
  anyUi(ticTacToeUi),
  anyUi(snakeUi),
]

export const GAME_UIS = GAME_IDS.flatMap((id) => REGISTERED.filter(({ game }) => game.id === id))

export function uiById(id: GameId): GameUi {
  const ui = GAME_UIS.find(({ game }) => game.id === id)
  if (!ui) throw new Error(`No screen is registered for ${id}`)
  return ui
}
