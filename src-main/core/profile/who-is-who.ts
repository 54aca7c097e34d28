/** Matches the people in a history with the profile's players: for an import, for a merge, and after a loss. */
import { FIRST_PLAYER } from '@core/match/people'
import { freeName, isSameName } from '@core/seating/names'
import { isLocalKey, playerFinder, type FoundPerson, type NamedPlayer } from './identity'
import { joining, presentPlayers, withChange } from './players'

/** An answer is this, a player's id, or a row's `sameAs`. */
export const NEW_PLAYER = ''

export interface Row extends FoundPerson {
  /** The likeliest answer. Where that is unsure, the one that a merge can put right. */
  guess: string
  /** The key of the row that may be the same person under a later name. */
  sameAs?: string
}

export interface WhoIsWho {
  /** The name of the file that is being imported. Without it, the rows are the profile's own. */
  file?: string
  rows: Row[]
}

type NewId = () => string

/** The keys by which any profile may know them. */
function idsOf({ key, aliases = [] }: FoundPerson): string[] {
  return [key, ...aliases].filter((each) => !isLocalKey(each))
}

function namesakes(players: NamedPlayer[], name: string | undefined): NamedPlayer[] {
  const all = name ? players.filter((player) => isSameName(player.name, name)) : []
  return all.some(({ removed }) => !removed) ? presentPlayers({ players: all }) : all
}

/**
 * By identity, then by name. `found` has everyone in the file, with the number of their games that are new here;
 * `isBlank` says that the profile has had no games and no names, and so nobody to mistake them for.
 */
export function matchImport(
  players: NamedPlayer[],
  found: FoundPerson[],
  isBlank: boolean,
): { sure: Row[]; unsure: Row[] } {
  const find = playerFinder(players)
  const identify = (person: FoundPerson): NamedPlayer[] => [
    ...new Set(idsOf(person).flatMap((id) => find(id) ?? [])),
  ]
  const claimed = new Set(found.flatMap(identify))
  const people = found.filter(({ games }) => games > 0)
  const local = people.filter(({ key }) => isLocalKey(key))
  const latest = local.findLast(({ name }) => name)
  const nameless = presentPlayers({ players }).find((player) => !player.name && !claimed.has(player))

  function judge(person: FoundPerson): [guess: string, isSure: boolean] {
    const known = identify(person)
    if (known.length > 0) return [known[0].id, known.length === 1]
    if (isBlank && person === (latest ?? people[0])) return [players[0].id, people.length === 1]
    const named = namesakes(players, person.name)
    const namesake = named.find((player) => !claimed.has(player))
    const isRenamed = local.length > 1 && local.includes(person)
    const isShared = people.some((other) => other !== person && isSameName(other.name, person.name ?? ''))
    if (namesake) return [namesake.id, named.length === 1 && !isRenamed && !isShared]
    if (isRenamed && latest && person !== latest) return [latest.key, false]
    if (!person.name) return [nameless?.id ?? NEW_PLAYER, false]
    return [NEW_PLAYER, named.length === 0 && !nameless && !isRenamed && !isShared]
  }

  const rows = { sure: [] as Row[], unsure: [] as Row[] }
  for (const person of people) {
    const [guess, isSure] = judge(person)
    const sameAs = local.includes(person) && person !== latest ? latest?.key : undefined
    rows[isSure ? 'sure' : 'unsure'].push({ ...person, guess, sameAs })
  }
  return rows
}

function withAliases(player: NamedPlayer, keys: string[]): NamedPlayer {
  return { ...player, aliases: [...new Set([...(player.aliases ?? []), ...keys])] }
}

function newcomer(players: NamedPlayer[], person: FoundPerson, newId: NewId): NamedPlayer {
  const id = isLocalKey(person.key) ? newId() : person.key
  // A name made up here would match a stranger's in another profile.
  const called = person.name ? { name: freeName(person.name, players) } : { number: players.length + 1 }
  return { ...joining(players, { id, ...called, emblem: person.emblem }), removed: person.removed }
}

/** Takes each row's `guess` for its answer. Gives the players, and by each row's key the id that it has here. */
export function admit(
  before: NamedPlayer[],
  rows: Row[],
  newId: NewId,
): { players: NamedPlayer[]; ids: Map<string, string> } {
  let players = before
  const ids = new Map<string, string>()
  const follows = (row: Row): number => Number(row.guess === row.sameAs)
  for (const row of rows.toSorted((one, other) => follows(one) - follows(other))) {
    const find = playerFinder(players)
    const chosen = find(follows(row) ? (ids.get(row.guess) ?? '') : row.guess)
    // An id is one player's, so whoever was asked for anew under an id that is taken gets another.
    const key = find(row.key) ? FIRST_PLAYER : row.key
    const player = chosen ?? newcomer(players, { ...row, key }, newId)
    const name = player.name ?? (row.name && freeName(row.name, players))
    const emblem = player.emblem ?? (player.name ? undefined : row.emblem)
    const aliases = idsOf(row).filter((id) => id !== player.id && !find(id))
    players = withChange(players, withAliases({ ...player, name, emblem }, aliases))
    ids.set(row.key, player.id)
  }
  return { players, ids }
}

/**
 * With everyone who has games in the profile's own history. `wasFirst` tells who can have been its first player, if
 * the list was lost and made anew.
 */
export function withEveryone(
  players: NamedPlayer[],
  found: FoundPerson[],
  wasFirst: (key: string) => boolean,
  newId: NewId,
): NamedPlayer[] {
  const [find, [first]] = [playerFinder(players), players]
  const own = found.filter(({ key }) => find(key) === first)
  const strangers = found.filter(({ key }) => !find(key))
  const heir = own.length > 0 ? own.findLast(({ name }) => name) : strangers.find(({ key }) => wasFirst(key))
  const rows = [
    ...(heir && !first.name ? [{ ...heir, guess: first.id }] : []),
    ...strangers
      .filter((each) => each !== heir || first.name)
      .map((each) => ({ ...each, guess: NEW_PLAYER })),
  ]
  return rows.length > 0 ? admit(players, rows, newId).players : players
}

/**
 * A row for each player, and one for each other name that release 2.0 filed under the first: a name of their own
 * from before, or that of someone whose games it imported.
 */
export function ownRows(players: NamedPlayer[], found: FoundPerson[]): Row[] {
  const [find, [first]] = [playerFinder(players), players]
  const others = found.filter(({ key, name }) => isLocalKey(key) && name !== first.name)
  const gamesOf = (player: NamedPlayer): number =>
    found.reduce(
      (sum, each) => sum + (find(each.key) === player && !others.includes(each) ? each.games : 0),
      0,
    )
  const guessFor = ({ key, name }: FoundPerson): NamedPlayer =>
    players.find(({ aliases }) => aliases?.includes(key)) ?? namesakes(players, name).at(0) ?? first
  return [
    ...presentPlayers({ players }).map((player) => {
      const { id, name, number, emblem } = player
      return { key: id, name, number, emblem, games: gamesOf(player), guess: id }
    }),
    ...others.map((person) => ({ ...person, guess: guessFor(person).id })),
  ]
}

/** Gives the games under a local key to the player of the row's `guess`. */
export function withKeyGiven(players: NamedPlayer[], row: Row, newId: NewId): NamedPlayer[] {
  const rest = players.map((each) => ({ ...each, aliases: each.aliases?.filter((key) => key !== row.key) }))
  const player = playerFinder(rest)(row.guess) ?? newcomer(rest, row, newId)
  return withChange(rest, withAliases(player, [row.key]))
}

/** The one who stays goes by `into`'s name. They have its id too, unless the other is the first player. */
export function merge(
  players: NamedPlayer[],
  from: NamedPlayer,
  into: NamedPlayer,
): { players: NamedPlayer[]; kept: string; gone: string } {
  const [kept, gone] = from === players[0] ? [from, into] : [into, from]
  const merged = { ...kept, name: into.name ?? from.name, emblem: into.emblem ?? from.emblem }
  const rest = players.filter((player) => player !== gone)
  return {
    players: withChange(rest, withAliases(merged, [gone.id, ...(gone.aliases ?? [])])),
    kept: kept.id,
    gone: gone.id,
  }
}
