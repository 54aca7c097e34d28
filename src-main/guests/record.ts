/** `hosted.json`: all that it takes to reopen a table with everyone in their seats. It is there until the host closes it. */
import { join } from 'node:path'
import * as v from 'valibot'
import { HOSTED_GAMES, turnSecondsSchema } from '@core/api/hosting'
import { optionsSchema, withAbsent } from '@core/contract/options'
import { gameById } from '@core/games'
import { isKnownPlayer, setupEntries, wholeNumber, type Match } from '@core/match/match'
import { personSchema, playerIdSchema } from '@core/match/people'
import { parseVersioned, readMatch, type Unreadable } from '@core/match/upgrade'
import { StoredFile } from '../storage/stored-file'
import type { Writer } from '../storage/writer'

export const PARTY_FORMAT = 2

const memberSchema = v.object({
  player: setupEntries.seats.item,
  person: v.optional(personSchema),
  /** Of a guest's token. One who has left has none. */
  fingerprint: v.optional(v.string()),
  /** Whether a computer is playing for them, or for a computer, whether it only fills a seat that someone left. */
  hasStandIn: v.optional(v.boolean()),
  /** This evening, before the game in play. */
  wins: v.optional(wholeNumber),
})

const seatingSchema = v.object({
  /** The player who is hosting. */
  owner: playerIdSchema,
  game: v.picklist(HOSTED_GAMES),
  options: setupEntries.options,
  allowsHints: v.boolean(),
  turnSeconds: v.optional(turnSecondsSchema, 0),
  seated: v.array(memberSchema),
  /** Those with no seat for now: late, away, or more than the game has room for. */
  waiting: v.optional(v.array(memberSchema), () => []),
  /** Whether the seats were given beforehand, and play starts once they are taken. */
  isFixed: v.boolean(),
})

const recordSchema = v.object({
  format: v.literal(PARTY_FORMAT),
  endpoint: v.object({
    address: v.pipe(v.string(), v.ipv4()),
    /** 0 for any that is free. */
    port: v.pipe(wholeNumber, v.maxValue(65_535)),
    code: v.pipe(v.string(), v.regex(/^[\dA-Z]{8}$/)),
  }),
  seating: seatingSchema,
  match: v.optional(v.unknown()),
})

const format1Schema = v.pipe(
  v.looseObject({ format: v.literal(1), seating: v.looseObject({}) }),
  v.transform(({ doorway, seating, match }) => ({
    format: PARTY_FORMAT,
    endpoint: doorway,
    seating: { ...seating, seated: seating.places },
    match,
  })),
)

export type Member = v.InferOutput<typeof memberSchema>
export type Seating = v.InferOutput<typeof seatingSchema>
export type PartyRecord = Omit<v.InferOutput<typeof recordSchema>, 'match'> & { match?: Match }
export type Endpoint = PartyRecord['endpoint']

export function readParty(data: unknown): PartyRecord | Unreadable {
  const upgraded = v.safeParse(format1Schema, data)
  const record = parseVersioned(recordSchema, upgraded.success ? upgraded.output : data)
  if (typeof record === 'string') return record
  const match = record.match === undefined ? undefined : readMatch(record.match)
  if (typeof match === 'string') return match
  const game = gameById(record.seating.game)
  const seating = { ...record.seating, options: withAbsent(game.fields, record.seating.options) }
  const seats = seating.seated.map(({ player }) => player)
  if (!v.is(optionsSchema(game.fields), seating.options) || !seats.every((each) => isKnownPlayer(game, each)))
    return 'newer'
  const agrees = !match || (match.game === game.id && match.seats.join() === seats.join())
  return agrees ? { ...record, seating, match } : 'damaged'
}

export function partyFile(directory: string, writer: Writer): StoredFile<PartyRecord> {
  const path = join(directory, 'hosted.json')
  return new StoredFile(path, readParty, writer, (keptAs, why) => (t) => t.hosting.unreadable[why](keptAs))
}
