/** Tic-tac-toe as users' bots see it. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import { CELLS } from '../grid'
import { standing } from '../position'
import { seatAt, type TicTacToe } from '../rules'
import { MARKS } from '../sides'
import type * as Bot from './types'

export const protocol: BotProtocol<
  TicTacToe,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view: (view) => ({
    seat: view.seat,
    cells: CELLS.map((cell) => seatAt(view, cell) ?? null),
    marks: MARKS.map((_, seat) => standing(view).filter((cell) => seatAt(view, cell) === seat)),
  }),
  event: (event) => ({ type: 'marked', ...event }),
  writeMove: (cell) => cell,
  readMove: (answer) => (typeof answer === 'number' ? answer : undefined),
}
