/** Puts a turn before its engine. Computer players and coaches get a view from here, and never the match. */
import type { Hint } from '@core/contract/coach'
import type { Engine } from '@core/contract/engine'
import { computerRandom } from '@core/contract/play-out'
import { Random, type Seed } from '@core/contract/random'
import type { Player, Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import type { Messages } from '@core/messages'
import { copyState, type Match } from './match'
import { Referee } from './referee'

/** What the seat to move knows. Unlike the match, it does not grow as play goes on. */
export interface Turn extends Pick<Match, 'game' | 'seats' | 'cursor'> {
  seat: Seat
  view: unknown
  notes: unknown
}

export interface ComputerTurn extends Turn {
  computer: Player
  seed: Seed
}

export interface Thought {
  move: unknown
  reason: string
}

export function turnAt(at: Referee | Match): Turn {
  const referee = at instanceof Referee ? at : new Referee(gameById(at.game), at)
  const { turn: seat, match } = referee
  if (seat === undefined) throw new Error('The game is over')
  const { game, seats, cursor, notes } = match
  return { game, seats, cursor, seat, view: copyState(referee.frame(seat).view), notes: notes?.[seat] }
}

export function chooseMove(
  { computers }: Engine,
  { computer, view, seed, seat, cursor }: ComputerTurn,
  t: Messages,
): Thought {
  let reason = ''
  const move = computers[computer](view, computerRandom(seed, seat, cursor), (why) => (reason = why(t)))
  return { move, reason }
}

export function giveHint(
  { coach }: Engine,
  { view, cursor, seats, notes }: Turn,
  t: Messages,
): Hint | undefined {
  return coach.hint(view, { t, random: new Random(cursor), players: seats, notes })
}
