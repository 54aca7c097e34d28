/** Five-card draw as users' bots see it. */
import * as v from 'valibot'
import { sum } from '@core/contract/arithmetic'
import type { BotProtocol } from '@core/contract/bot-protocol'
import { CARD_NAMES, writeCards } from '../cards/card-text'
import { evaluate } from '../model/evaluators'
import { callCost } from '../betting/round'
import { step } from '../rules/stakes'
import { WAGERS } from '../betting/types'
import type { Action, Poker } from '../rules/types'
import type * as Bot from './types'

const RANKS: Bot.HandRank[] = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
]

function writeAction({ seat, wager, afterDraw, amount }: Action): Bot.Action {
  return { seat, kind: wager, afterDraw, amount }
}

const moveSchema = v.variant('kind', [
  v.object({ kind: v.picklist(WAGERS) }),
  v.object({ kind: v.literal('draw'), cards: v.array(v.picklist(CARD_NAMES)) }),
])

export const protocol: BotProtocol<
  Poker,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view: (view) => ({
    seat: view.seat,
    button: view.button,
    handNumber: view.handNumber,
    phase: view.phase as Bot.View['phase'],
    hand: writeCards(view.hand),
    rank: RANKS[evaluate(view.hand).rank],
    pot: sum(view.players.map(({ paid }) => paid)),
    toCall: callCost(view, view.seat),
    betSize: step(view),
    players: view.players.map(({ chips, bet, paid, status, drew }) => ({ chips, bet, paid, status, drew })),
    actions: view.actions.map(writeAction),
  }),

  event(event) {
    switch (event.kind) {
      case 'deal':
        return { type: 'dealt', handNumber: event.handNumber }
      case 'wager':
        return { type: 'wagered', ...writeAction(event) }
      case 'draw':
        return { type: 'drew', seat: event.seat, count: event.count }
      case 'refund':
        return { type: 'refunded', seat: event.seat, amount: event.amount }
      case 'result': {
        const shown = event.result.shown.map(({ seat, cards }) => ({ seat, cards: writeCards(cards) }))
        return { type: 'settled', shown, net: event.result.net }
      }
    }
  },

  writeMove: (move) =>
    move.kind === 'draw' ? { kind: 'draw', cards: writeCards(move.cards) } : (move as Bot.Move),

  readMove(answer) {
    const { success, output: move } = v.safeParse(moveSchema, answer)
    if (!success) return undefined
    return move.kind === 'draw'
      ? { kind: 'draw', cards: move.cards.map((name) => CARD_NAMES.indexOf(name)) }
      : move
  },

  routine: ({ phase }) => (phase === 'result' ? { kind: 'next' } : undefined),
}
