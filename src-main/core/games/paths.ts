/** The registry of paths. It stands apart from that of the games, which the window needs before it can draw. */
import type { Rung } from '@core/contract/path'
import { placeOf, type GameId } from '.'
import { path as mastermind } from './mastermind/path'
import { path as plusMinus } from './plus-minus/path'
import { path as poker } from './poker/path'
import { path as snake } from './snake/path'
import { path as ticTacToe } from './tic-tac-toe/path'
import { path as uno } from './uno/path'

const PATHS: Record<string, Rung[]> = {
  mastermind,
  'plus-minus': plusMinus,
  poker,
  uno,
  'tic-tac-toe': ticTacToe,
  snake,
}

/** A variant shares its parent's. */
export function pathOf(id: GameId): readonly (Rung & { game: GameId })[] {
  return PATHS[placeOf(id)] as never
}
