/** One round of betting. All of it is public, so it serves states and views alike. */
import type { Seat } from '@core/contract/seats'
import { liveSeatsAfter, rivalsOf } from './seats'
import type { Betting, Bettor, RaiseRefusal, Refund } from './types'

export function pay(player: Bettor, amount: number): void {
  player.chips -= amount
  player.bet += amount
  player.paid += amount
}

/** The most that any rival could have in front of them this round. */
export function rivalsReach({ players }: Betting, seat: Seat): number {
  return players.reduce(
    (most, { status, bet, chips }, other) =>
      other !== seat && status === 'in' ? Math.max(most, bet + chips) : most,
    0,
  )
}

/** Nobody pays more than they have, or more of a blind than any rival can match. */
export function callCost(table: Betting, seat: Seat): number {
  const { bet, chips } = table.players[seat]
  return Math.max(0, Math.min(chips, Math.min(table.round.highest, rivalsReach(table, seat)) - bet))
}

/** Why the stacks leave no room for a raise, whatever its size. */
export function stackRefusal(table: Betting, seat: Seat): RaiseRefusal | undefined {
  const { bet, chips } = table.players[seat]
  if (bet + chips <= table.round.highest) return 'too-few-chips'
  return rivalsReach(table, seat) <= table.round.highest ? 'all-in-already' : undefined
}

/** The first seat after `last` that has something to decide. */
export function nextBettor(table: Betting, last: Seat): Seat | undefined {
  return liveSeatsAfter(table, last).find((seat) => {
    const { chips, acted } = table.players[seat]
    if (callCost(table, seat) > 0) return true
    return !acted && chips > 0 && rivalsOf(table, seat).some((rival) => table.players[rival].chips > 0)
  })
}

/** Gathers the bets, and returns whatever part of the highest one nobody called. */
export function gatherBets({ players }: Betting): Refund[] {
  const [first, second] = players.toSorted((a, b) => b.bet - a.bet)
  const amount = first.bet - second.bet
  pay(first, -amount)
  for (const player of players) {
    player.bet = 0
    player.acted = false
  }
  return amount > 0 ? [{ kind: 'refund', seat: players.indexOf(first), amount }] : []
}
