/** Who sits where. */

/** Counts from 0. */
export type Seat = number

/** In place of a seat: someone who watches, and may know only what the whole table does. */
export const SPECTATOR: Seat = -1

/** Whoever is in a seat, as a match stores it: `person`, `guest`, `bot:NAME`, or a computer player's name. */
export type Player = string

/** Someone at this window. */
export const PERSON = 'person'
/** Someone at another device. */
export const GUEST = 'guest'
const BOT_PREFIX = 'bot:'

export type PlayerKind = 'person' | 'guest' | 'computer' | 'bot'

export function kindOf(player: Player): PlayerKind {
  if (player === PERSON || player === GUEST) return player
  return player.startsWith(BOT_PREFIX) ? 'bot' : 'computer'
}

export function isHuman(player: Player): boolean {
  return player === PERSON || player === GUEST
}

export function botPlayer(name: string): Player {
  return BOT_PREFIX + name
}

/** The name that a user gave to their bot. */
export function botName(player: Player): string {
  return player.slice(BOT_PREFIX.length)
}

/** Whose view the window shows: where people share it, that of the one whose turn it is. */
export function seatOnScreen(seats: readonly Player[], turn: Seat | undefined): Seat {
  return turn !== undefined && seats[turn] === PERSON ? turn : Math.max(0, seats.indexOf(PERSON))
}

/** As a frame gives them to one of several people: only its own seat is `PERSON`, whom a board calls "you". */
export function seatsSeenFrom(seats: readonly Player[], own: Seat): Player[] {
  return seats.map((player, seat) => (!isHuman(player) ? player : seat === own ? PERSON : GUEST))
}

/** The seat that a match is played for, and that goes on to the next deal: the first human's, if there is one. */
export function leadingSeat(seats: readonly Player[]): Seat {
  return Math.max(0, seats.findIndex(isHuman))
}

/** Whose play the window's review is of: the people's, or in a game without any, the bots'. */
export function reviewedSeats({ seats }: { seats: readonly Player[] }): Seat[] {
  const kind = seats.includes(PERSON) ? PERSON : 'bot'
  return seats.flatMap((player, seat) => (kindOf(player) === kind ? seat : []))
}
