import type { Seat } from '@core/contract/seats'
import type { Betting } from './types'

/** The seats that were dealt this hand, clockwise from the left of the button, which comes last. */
export function dealtSeats({ players, button }: Betting): Seat[] {
  return players
    .map((_, steps) => (button + 1 + steps) % players.length)
    .filter((seat) => players[seat].status !== 'out')
}

/** The small blind and the big. With two players the button posts the small one. */
export function blindSeats(table: Betting): [Seat, Seat] {
  const [first, second, third] = dealtSeats(table)
  return third === undefined ? [second, first] : [first, second]
}

/** The seats still in the hand, clockwise from the left of `seat`, which itself comes last. */
export function liveSeatsAfter({ players }: Pick<Betting, 'players'>, seat: Seat): Seat[] {
  const seats: Seat[] = []
  for (let steps = 1; steps <= players.length; steps++) {
    const next = (seat + steps) % players.length
    if (players[next].status === 'in') seats.push(next)
  }
  return seats
}

export function rivalsOf(table: Betting, seat: Seat): Seat[] {
  return liveSeatsAfter(table, seat).filter((other) => other !== seat)
}
