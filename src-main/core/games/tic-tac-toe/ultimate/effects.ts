/** What a move does that can be seen at once. Tactical plays by it, and the coach explains by it. */
import { completing, holds } from '../grid'
import {
  after,
  boardOf,
  canWinBoard,
  canWinGame,
  cellOf,
  freeIn,
  marksIn,
  winnerOf,
  type Position,
  type Square,
} from './position'

export interface Effects {
  winsGame: boolean
  endsGame: boolean
  winsBoard: boolean
  /** It takes a cell with which the other side would have won the board. */
  blocks: boolean
  /** It makes two in a line, with the third cell free, in a board where the mover had no such line. */
  threatens: boolean
  /** The board that its cell stands for is closed, so the other side may play in any. */
  givesChoice: boolean
  /** What the other side can win with its reply. */
  givesBoard: boolean
  givesGame: boolean
}

export function effectsOf(position: Position, square: Square): Effects {
  const [board, cell, next] = [boardOf(square), cellOf(square), after(position, square)]
  const hasThreat = (at: Position): boolean =>
    (completing(marksIn(at, position.mover, board)) & freeIn(at, board)) !== 0
  return {
    winsGame: winnerOf(next) !== undefined,
    endsGame: next.playable === 0,
    winsBoard: holds(next.won[position.mover], board),
    blocks: holds(completing(marksIn(position, next.mover, board)), cell),
    threatens: holds(next.open, board) && !hasThreat(position) && hasThreat(next),
    givesChoice: !holds(next.open, cell),
    givesBoard: canWinBoard(next),
    givesGame: canWinGame(next),
  }
}
