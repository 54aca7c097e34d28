/** Puts a match before its engine. Bots and coaches get a view from here, and never the match. */
import type { Hint } from '@core/contract/coach'
import type { Engine } from '@core/contract/engine'
import type { Player, Seat } from '@core/contract/seats'
import { replay, type Match } from './match'
import type { Messages } from '@core/messages'
import { computerRandom } from '@core/contract/play-out'
import { Random } from '@core/contract/random'

export interface Thought {
  move: unknown
  reason: string
}

function viewToMove({ game }: Engine, match: Match): { seat: Seat; view: unknown } {
  const { state } = replay(game, match)
  const seat = game.turn(state)
  if (seat === undefined) throw new Error('The game is over')
  return { seat, view: game.view(state, seat) }
}

/** A stand-in is named apart from the seats, on which the course of a match may depend. */
export function chooseMove(engine: Engine, match: Match & { standIn?: Player }, t: Messages): Thought {
  const { seat, view } = viewToMove(engine, match)
  let reason = ''
  const random = computerRandom(match.seed, seat, match.cursor)
  const move = engine.computers[match.standIn ?? match.seats[seat]](view, random, (why) => (reason = why(t)))
  return { move, reason }
}

export function giveHint(engine: Engine, match: Match, t: Messages): Hint | undefined {
  const { seat, view } = viewToMove(engine, match)
  return engine.coach.hint(view, {
    t,
    random: new Random(match.cursor),
    players: match.seats,
    notes: match.notes?.[seat],
  })
}
