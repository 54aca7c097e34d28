/** A duel as users' bots see it. Both are shown the same position, so neither knows the other's step. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import type { Seat } from '@core/contract/seats'
import { directionNamed, NAMES } from '../../protocol/names'
import { pointOf } from '../../rules/grid'
import { rivalOf, ROUND_STEPS } from '../round'
import type { Duel } from '../rules'
import type * as Bot from './types'

export const protocol: BotProtocol<
  Duel,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view({ round, seat, wins }) {
    const snakeAt = (at: Seat): Bot.Snake => ({
      body: round.bodies[at].map((cell) => pointOf(round, cell)),
      heading: NAMES[round.headings[at]],
      wins: wins[at],
    })
    return {
      seat,
      width: round.width,
      height: round.height,
      wrap: round.wrap,
      ...snakeAt(seat),
      opponent: snakeAt(rivalOf(seat)),
      fruit: pointOf(round, round.fruit ?? round.bodies[seat][0]),
      stepsLeft: ROUND_STEPS - round.steps,
    }
  },
  event: (event) =>
    event.kind === 'ate' ? { type: 'ate', seat: event.seat } : { type: 'round', winner: event.winner },
  writeMove: (way) => NAMES[way],
  readMove: directionNamed,
}
