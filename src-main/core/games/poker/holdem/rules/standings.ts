import type { Seat } from '@core/contract/seats'
import type { Player, Public } from './types'

export const netOf = ({ chips, bought }: Player): number => chips - bought

/** From 1. In a tournament, those who are out go by how long they lasted, and then by what they began that hand with. */
export function standingOf({ players, options }: Public, seat: Seat): number {
  const own = players[seat]
  const fall = (other: Player): number =>
    own.chips > 0 ? 0 : other.lastHand - own.lastHand || other.began - own.began
  const lead = (other: Player): number =>
    options.mode === 'cash' ? netOf(other) - netOf(own) : other.chips - own.chips || fall(other)
  return 1 + players.filter((other) => lead(other) > 0).length
}
