import type { Seat } from '@core/contract/seats'
import { liveSeatsAfter } from './seats'
import type { Betting, Bettor, Pot, WonPot } from './types'

/** The most that someone who put in `stake` can win: no more than that from each player. */
export function potWithin(players: readonly Bettor[], stake: number): number {
  return players.reduce((sum, { paid }) => sum + Math.min(paid, stake), 0)
}

/**
 * The main pot, then the side pots, without the bets of a round that is still open. Every all-in
 * closes a pot. Contenders are listed from the left of the button.
 */
export function gatheredPots(table: Pick<Betting, 'players' | 'button'>): Pot[] {
  const players = table.players.map((player) => ({ ...player, paid: player.paid - player.bet }))
  const live = liveSeatsAfter(table, table.button)
  const stakes = [...new Set(live.map((seat) => players[seat].paid))].sort((a, b) => a - b)
  return stakes
    .map((stake, index) => ({
      amount: potWithin(players, stake) - potWithin(players, stakes[index - 1] ?? 0),
      contenders: live.filter((seat) => players[seat].paid >= stake),
    }))
    .filter(({ amount }) => amount > 0)
}

/** Equal shares, with the odd chips going to the first of `winners`. */
function splitPot(amount: number, winners: readonly Seat[]): number[] {
  const share = Math.floor(amount / winners.length)
  return winners.map((_, index) => share + (index < amount % winners.length ? 1 : 0))
}

/** By seat. */
export function winnings(pots: readonly WonPot[], seatCount: number): number[] {
  const won = new Array<number>(seatCount).fill(0)
  for (const { amount, winners } of pots)
    splitPot(amount, winners).forEach((share, index) => (won[winners[index]] += share))
  return won
}

/** Everything put in during this hand, the open bets included. */
export function wholePot({ players }: Pick<Betting, 'players'>): number {
  return potWithin(players, Infinity)
}
