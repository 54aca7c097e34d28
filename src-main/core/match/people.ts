/** The people in a match, and whose history it goes into. */
import * as v from 'valibot'
import { EMBLEMS } from '@core/contract/emblems'
import { isHuman, leadingSeat, SPECTATOR, type Player, type Seat } from '@core/contract/seats'

/** What releases 1.0 and 2.0 called the player that a profile begins with, and what a missing `owner` means. */
export const FIRST_PLAYER = 'first'

/** In characters as a reader counts them. One of those can take a dozen code units. */
export const NAME_LIMIT = 24
export const nameText = v.pipe(v.string(), v.maxLength(12 * NAME_LIMIT))

/** Safe as the name of a folder. */
export const playerIdSchema = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/))

export const personSchema = v.object({
  /** Only of one of this profile's players. */
  id: v.optional(playerIdSchema),
  name: v.optional(nameText),
  /** Stands in for a name, and stays with them from seat to seat. */
  number: v.optional(v.number()),
  emblem: v.fallback(v.optional(v.picklist(EMBLEMS)), undefined),
})

export type Person = v.InferOutput<typeof personSchema>

export interface Peopled {
  seats: readonly Player[]
  /** The id of the player who dealt it. */
  owner?: string
  /** By seat. Without it, the owner has the first human's seat. */
  people?: (Person | null)[]
}

/** What the whole table may know of them. */
export function publicPerson(person: Person | null | undefined): Person | null {
  return person ? { name: person.name, number: person.number, emblem: person.emblem } : null
}

export function isBetweenPeople(seats: readonly Player[]): boolean {
  return seats.filter(isHuman).length > 1
}

export function ownerOf({ owner }: Pick<Peopled, 'owner'>): string {
  return owner ?? FIRST_PLAYER
}

/** `SPECTATOR` for a player who had no seat in it, such as a host who only watched. */
export function seatOf(match: Peopled, playerId: string): Seat {
  if (match.people) return match.people.findIndex((person) => person?.id === playerId)
  return playerId === ownerOf(match) ? leadingSeat(match.seats) : SPECTATOR
}
