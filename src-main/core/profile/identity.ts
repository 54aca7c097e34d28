/**
 * Whose a stored game is. A player's id is unique across profiles. Releases 1.0 and 2.0 called every profile's first
 * player `first`, so there the name is all that tells one such player from another.
 */
import * as v from 'valibot'
import { PERSON } from '@core/contract/seats'
import { FIRST_PLAYER, personSchema, playerIdSchema, type Peopled, type Person } from '@core/match/people'
import { tidyName } from '@core/seating/names'

export const namedPlayer = v.object({
  ...personSchema.entries,
  id: playerIdSchema,
  /** Their games are kept, and come back with their name. */
  removed: v.optional(v.boolean()),
  /** Other keys that are theirs: those of players merged into them, and their ids in other profiles. */
  aliases: v.optional(v.array(v.string())),
})

export type NamedPlayer = v.InferOutput<typeof namedPlayer>

/** Takes a key, which is an id or `first:NAME`. */
export type FindPlayer = (key: string) => NamedPlayer | undefined

/** Someone as a history knows them. */
export interface FoundPerson extends Omit<NamedPlayer, 'id'> {
  key: string
  games: number
}

/** Whether it is a key that means something in its own profile only. */
export function isLocalKey(key: string): boolean {
  return key === FIRST_PLAYER || key.startsWith(`${FIRST_PLAYER}:`)
}

function keyOf(id: string, person?: Person | null): string {
  return id === FIRST_PLAYER && person?.name ? `${id}:${person.name}` : id
}

/** Everyone whose game it is, the owner first. */
export function peopleIn({ owner = FIRST_PLAYER, people = [] }: Peopled): [string, Person | undefined][] {
  const seated = people.flatMap((person): [string, Person][] =>
    person?.id ? [[keyOf(person.id, person), person]] : [],
  )
  const own = seated.find(([, { id }]) => id === owner)
  return [own ?? [owner, undefined], ...seated.filter(([key]) => key !== own?.[0])]
}

/** Each by the name in their latest game. */
export function countPeople(matches: Iterable<Peopled>): FoundPerson[] {
  const found = new Map<string, FoundPerson>()
  for (const match of matches) {
    for (const [key, person] of peopleIn(match)) {
      const known = found.get(key) ?? { key, games: 0 }
      const { name = known.name, emblem = known.emblem } = person ?? {}
      found.set(key, { key, name, emblem, games: known.games + 1 })
    }
  }
  return [...found.values()].map((person) => ({ ...person, name: tidyName(person.name ?? '') || undefined }))
}

/** A local key that nobody has claimed is the first player's. */
export function playerFinder(players: readonly NamedPlayer[]): FindPlayer {
  const byKey = new Map(
    players.flatMap((player) => [player.id, ...(player.aliases ?? [])].map((key) => [key, player] as const)),
  )
  return (key) => byKey.get(key) ?? (isLocalKey(key) ? players.at(0) : undefined)
}

/** Its people under the ids, names and emblems that they have today. Nobody has two seats. */
export function withPlayers<Match extends Peopled>(match: Match, find: FindPlayer): Match {
  const owner = find(peopleIn(match)[0][0])?.id ?? match.owner
  if (!match.people) return { ...match, owner }
  const players = match.people.map((person) => (person?.id ? find(keyOf(person.id, person)) : undefined))
  // Release 2.0 let a guest take the host's id. The seat at the keyboard was the host's.
  const atKeyboard = players.map((player, seat) => match.seats[seat] === PERSON && player)
  const people = match.people.map((person, seat) => {
    const player = players[seat]
    if (!player) return person
    const isOwn = (atKeyboard.includes(player) ? atKeyboard : players).indexOf(player) === seat
    const { id, name = person?.name, emblem = person?.emblem } = player
    return isOwn ? { ...person, id, name, emblem } : { ...person, id: undefined }
  })
  return { ...match, owner, people }
}
