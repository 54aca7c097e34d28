/** One round of fixed-limit betting. All of it is public, so it serves states and views alike. */
import type { Seat } from '@core/contract/seats'
import { blindSeats, liveSeatsAfter, rivalsOf } from './seats'
import { bigBlind, step } from './stakes'
import type { Action, Player, PokerEvent, Public, RaiseRefusal, Wager } from './types'

/** A bet and three raises. */
export const MAX_BETS = 4

function pay(player: Player, amount: number): void {
  player.chips -= amount
  player.bet += amount
  player.paid += amount
}

/** The most that any rival could have in front of them this round. */
function rivalsReach({ players }: Public, seat: Seat): number {
  return players.reduce(
    (most, { status, bet, chips }, other) =>
      other !== seat && status === 'in' ? Math.max(most, bet + chips) : most,
    0,
  )
}

/** Nobody pays more than they have, or more of a blind than any rival can match. */
export function callCost(table: Public, seat: Seat): number {
  const { bet, chips } = table.players[seat]
  return Math.max(0, Math.min(chips, Math.min(table.round.highest, rivalsReach(table, seat)) - bet))
}

/** After a short all-in, a raise completes the step that the all-in began. */
function raiseCost(table: Public, seat: Seat): number {
  const { bet, chips } = table.players[seat]
  return Math.min(chips, table.round.level + step(table) - bet)
}

export function raiseRefusal(table: Public, seat: Seat): RaiseRefusal | undefined {
  const { bet, chips, acted } = table.players[seat]
  if (table.round.bets >= MAX_BETS) return 'capped'
  if (bet + chips <= table.round.highest) return 'too-few-chips'
  if (rivalsReach(table, seat) <= table.round.highest) return 'all-in-already'
  return acted ? 'not-reopened' : undefined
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

/** The first seat after `last` that has something to decide. */
export function nextBettor(table: Public, last: Seat): Seat | undefined {
  return liveSeatsAfter(table, last).find((seat) => {
    const { chips, acted } = table.players[seat]
    if (callCost(table, seat) > 0) return true
    return !acted && chips > 0 && rivalsOf(table, seat).some((rival) => table.players[rival].chips > 0)
  })
}

/** Gathers the bets, and returns whatever part of the highest one nobody called. */
export function closeRound(table: Public): PokerEvent[] {
  const [first, second] = table.players.toSorted((a, b) => b.bet - a.bet)
  const amount = first.bet - second.bet
  pay(first, -amount)
  for (const player of table.players) {
    player.bet = 0
    player.acted = false
  }
  table.round = { bets: 0, level: 0, highest: 0 }
  return amount > 0 ? [{ kind: 'refund', seat: table.players.indexOf(first), amount }] : []
}
