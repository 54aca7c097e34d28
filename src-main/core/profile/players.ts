/** The people who share a profile. Each has their own saves, history and records. */
import * as v from 'valibot'
import { EMBLEMS, type Emblem } from '@core/contract/emblems'
import { PERSON, type Player } from '@core/contract/seats'
import { FIRST_PLAYER, playerIdSchema, type Peopled, type Person } from '@core/match/people'
import { freeName, isSameName } from '@core/seating/names'
import { namedPlayer, playerFinder, type NamedPlayer } from './identity'

export type { NamedPlayer }

export const MOST_PLAYERS = 20

export const rosterEntries = {
  /** The first is the one that the profile began with, who cannot be removed. */
  players: v.pipe(v.array(namedPlayer), v.minLength(1)),
  /** The id of whoever is playing. */
  playerId: playerIdSchema,
}

export type Roster = v.InferOutput<v.ObjectSchema<typeof rosterEntries, undefined>> & {
  company: (string | null)[]
}

export const EMPTY_ROSTER: Roster = { players: [{ id: FIRST_PLAYER }], playerId: FIRST_PLAYER, company: [] }

export function presentPlayers({ players }: Pick<Roster, 'players'>): NamedPlayer[] {
  return players.filter(({ removed }) => !removed)
}

/** Whether there is nobody to tell apart, and the one player goes by "You". */
export function isAnonymous({ players }: Pick<Roster, 'players'>): boolean {
  return players.length === 1 && !players[0].name && !players[0].emblem
}

export function emblemOf({ emblem }: Person): Emblem {
  return emblem ?? EMBLEMS[0]
}

export function asPerson({ id, name, emblem }: NamedPlayer): Person {
  return { id, name, emblem }
}

export function currentPlayer({ players, playerId }: Pick<Roster, 'players' | 'playerId'>): NamedPlayer {
  return playerFinder(players)(playerId) ?? { id: playerId }
}

export function withChange(players: NamedPlayer[], changed: NamedPlayer): NamedPlayer[] {
  const at = players.findIndex(({ id }) => id === changed.id)
  return at < 0 ? [...players, changed] : players.with(at, changed)
}

/** No two of those present have one name, and any beyond the limit are removed, which keeps their games. */
export function withinLimits(players: readonly NamedPlayer[]): NamedPlayer[] {
  const present: NamedPlayer[] = []
  return players.map((player, at) => {
    if (at > 0 && (player.removed || present.length === MOST_PLAYERS)) return { ...player, removed: true }
    const kept = { ...player, name: player.name && freeName(player.name, present), removed: undefined }
    present.push(kept)
    return kept
  })
}

/** Those of nobody present come first. */
function spareEmblems(players: NamedPlayer[]): Emblem[] {
  const taken = presentPlayers({ players }).map(emblemOf)
  const uses = (emblem: Emblem): number => taken.filter((each) => each === emblem).length
  return EMBLEMS.filter((emblem) => emblem !== 'robot').sort((one, other) => uses(one) - uses(other))
}

/** As they join those present: with the emblem that they had, unless it is taken. */
export function joining(players: NamedPlayer[], player: NamedPlayer): NamedPlayer {
  const isFree = !presentPlayers({ players }).some((other) => emblemOf(other) === player.emblem)
  return { ...player, removed: undefined, emblem: (isFree && player.emblem) || spareEmblems(players)[0] }
}

/** `id` goes unused if someone of that name was here before. */
export function newPlayer({ players }: Pick<Roster, 'players'>, name: string, id: string): NamedPlayer {
  const former = players.find((player) => player.removed && isSameName(player.name, name))
  return joining(players, { id, ...former, name })
}

/** Who has the other seats at this keyboard. Nobody has two. */
export function companyOf(roster: Roster, count: number): (NamedPlayer | undefined)[] {
  const others = presentPlayers(roster).filter(({ id }) => id !== roster.playerId)
  return Array.from({ length: count }, (_, at) => others.find(({ id }) => roster.company.indexOf(id) === at))
}

/** What a match that is dealt now records of its people. */
export function peopleFor(roster: Roster, seats: readonly Player[]): Pick<Peopled, 'owner' | 'people'> {
  const [owner, count] = [roster.playerId, seats.filter((player) => player === PERSON).length]
  if (count === 0 || (count === 1 && isAnonymous(roster))) return { owner }
  const seated = [currentPlayer(roster), ...companyOf(roster, count - 1)]
  const spare = spareEmblems(roster.players).filter((emblem) =>
    seated.every((player) => !player || emblemOf(player) !== emblem),
  )
  const waiting = seated.map((player, at) => ({
    ...(player && asPerson(player)),
    ...(count > 1 && { number: at + 1, emblem: player ? emblemOf(player) : spare.shift() }),
  }))
  return { owner, people: seats.map((player) => (player === PERSON && waiting.shift()) || null) }
}
