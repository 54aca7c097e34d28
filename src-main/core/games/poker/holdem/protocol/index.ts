/** Hold'em as users' bots see it. */
import * as v from 'valibot'
import type { BotProtocol } from '@core/contract/bot-protocol'
import { callCost } from '../../betting/round'
import { writeCards } from '../../cards/card-text'
import { isStreet, potSize, raiseRange } from '../rules/betting'
import type { Action, Holdem } from '../rules/types'
import type * as Bot from './types'

function writeAction({ seat, wager, street, amount }: Action): Bot.Action {
  return { seat, kind: wager, phase: street, amount }
}

const moveSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['fold', 'call']) }),
  v.object({ kind: v.literal('raise'), to: v.pipe(v.number(), v.safeInteger()) }),
])

export const protocol: BotProtocol<
  Holdem,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view(view) {
    const range = raiseRange(view, view.seat)
    return {
      seat: view.seat,
      button: view.button,
      handNumber: view.handNumber,
      phase: view.phase as Bot.Phase,
      hand: writeCards(view.hand),
      board: writeCards(view.board),
      bigBlind: view.bigBlind,
      pot: potSize(view),
      toCall: callCost(view, view.seat),
      minRaise: range?.min ?? null,
      maxRaise: range?.max ?? null,
      players: view.players.map(({ chips, bet, paid, ante, status }) => ({
        chips,
        bet,
        paid: paid + (view.isAnteDead ? ante : 0),
        status,
      })),
      actions: view.actions.map(writeAction),
    }
  },

  event(event) {
    switch (event.kind) {
      case 'deal':
        return { type: 'dealt', handNumber: event.handNumber }
      case 'wager':
        return { type: 'wagered', ...writeAction(event) }
      case 'board':
        return { type: 'board', phase: event.street, cards: writeCards(event.cards) }
      case 'refund':
        return { type: 'refunded', seat: event.seat, amount: event.amount }
      case 'show':
        return { type: 'showed', seat: event.seat, cards: writeCards(event.cards) }
      case 'muck':
        return { type: 'mucked', seat: event.seat }
      case 'result':
        return { type: 'settled', net: event.result.net }
      default:
        return undefined
    }
  },

  writeMove: (move) => move as Bot.Move,

  readMove(answer) {
    const { success, output } = v.safeParse(moveSchema, answer)
    return success ? output : undefined
  },

  routine: ({ phase }) => (isStreet(phase) ? undefined : { kind: 'next' }),

  brief: { hands: 10 },
}
