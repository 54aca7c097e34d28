/** The fixed limit. All of it is public, so it serves states and views alike. */
import type { Seat } from '@core/contract/seats'
import { blindSeats } from '../betting/seats'
import { bigBlind, step } from './stakes'
import type { Wager } from '../betting/types'
import type { Action, PokerEvent, Public, RaiseRefusal } from './types'
import { callCost, gatherBets, pay, stackRefusal } from '../betting/round'

/** A bet and three raises. */
export const MAX_BETS = 4

/** After a short all-in, a raise completes the step that the all-in began. */
function raiseCost(table: Public, seat: Seat): number {
  const { bet, chips } = table.players[seat]
  return Math.min(chips, table.round.level + step(table) - bet)
}

export function raiseRefusal(table: Public, seat: Seat): RaiseRefusal | undefined {
  if (table.round.bets >= MAX_BETS) return 'capped'
  return stackRefusal(table, seat) ?? (table.players[seat].acted ? 'not-reopened' : undefined)
}

/** Returns the seat of the big blind. */
export function postBlinds(table: Public): Seat {
  const [small, big] = blindSeats(table)
  const blind = bigBlind(table)
  pay(table.players[small], Math.min(blind / 2, table.players[small].chips))
  pay(table.players[big], Math.min(blind, table.players[big].chips))
  table.round = { bets: 1, level: blind, highest: blind }
  return big
}

function raiseTo(table: Public, total: number): void {
  const { round, players } = table
  round.highest = total
  // An all-in of less than half a step must be called, but does not reopen the betting.
  if (total - round.level < step(table) / 2) return
  round.level = total
  round.bets++
  for (const player of players) player.acted = false
}

function wagerCost(table: Public, seat: Seat, wager: Wager): number {
  if (wager === 'fold') return 0
  return wager === 'call' ? callCost(table, seat) : raiseCost(table, seat)
}

/** What the player whose turn it is would be seen to do. */
export function actionFor(table: Public, wager: Wager): Action {
  const seat = table.turn
  const { bet, chips } = table.players[seat]
  const amount = wagerCost(table, seat, wager)
  return {
    kind: 'wager',
    seat,
    wager,
    afterDraw: table.phase === 'second-round',
    facing: table.round.bets,
    amount,
    total: bet + amount,
    allIn: amount === chips,
  }
}

export function placeWager(table: Public, wager: Wager): Action {
  const action = actionFor(table, wager)
  const player = table.players[action.seat]
  pay(player, action.amount)
  if (wager === 'fold') player.status = 'folded'
  if (wager === 'raise') raiseTo(table, player.bet)
  player.acted = true
  table.actions.push(action)
  return { ...action }
}

export function closeRound(table: Public): PokerEvent[] {
  table.round = { bets: 0, level: 0, highest: 0 }
  return gatherBets(table)
}
