/** Ultimate tic-tac-toe as users' bots see it. */
import * as v from 'valibot'
import type { BotProtocol } from '@core/contract/bot-protocol'
import { CELLS, cellsOf } from '../../grid'
import { boardOf, boardWinner, cellOf, seatAt, squareAt, type Square } from '../position'
import type { Ultimate } from '../rules'
import type * as Bot from './types'

const moveSchema = v.object({ board: v.picklist(CELLS), cell: v.picklist(CELLS) })

const writeMove = (square: Square): Bot.Move => ({ board: boardOf(square), cell: cellOf(square) })

export const protocol: BotProtocol<
  Ultimate,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view: ({ seat, position }) => ({
    seat,
    cells: CELLS.map((board) => CELLS.map((cell) => seatAt(position, board, cell) ?? null)),
    winners: CELLS.map((board) => boardWinner(position, board) ?? null),
    open: cellsOf(position.open),
  }),
  event: ({ square, ...event }) => ({ type: 'marked', ...event, ...writeMove(square) }),
  writeMove,
  readMove: (answer) => (v.is(moveSchema, answer) ? squareAt(answer.board, answer.cell) : undefined),
}
