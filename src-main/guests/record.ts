/** A hosted table as it is stored: all that it takes to reopen it with everyone in their seats. */
import * as v from 'valibot'
import { HOSTED_GAMES } from '@core/api/hosting'
import { optionsSchema, withAbsent } from '@core/contract/options'
import { gameById } from '@core/games'
import { isKnownPlayer, setupEntries, wholeNumber, type Match } from '@core/match/match'
import { personSchema, playerIdSchema } from '@core/match/people'
import { readMatch, type Unreadable } from '@core/match/upgrade'

export const PARTY_FORMAT = 1

const placeSchema = v.object({
  player: setupEntries.seats.item,
  person: v.optional(personSchema),
  /** Of a guest's token. */
  fingerprint: v.optional(v.string()),
  /** Whether a computer is playing for them. */
  hasStandIn: v.optional(v.boolean()),
})

const seatingSchema = v.object({
  /** The player who is hosting. */
  owner: playerIdSchema,
  game: v.picklist(HOSTED_GAMES),
  options: setupEntries.options,
  allowsHints: v.boolean(),
  places: v.array(placeSchema),
  /** Whether the seats were given beforehand, and play starts once they are taken. */
  isFixed: v.boolean(),
})

const recordSchema = v.object({
  format: v.literal(PARTY_FORMAT),
  doorway: v.object({
    address: v.pipe(v.string(), v.ipv4()),
    port: v.pipe(wholeNumber, v.maxValue(65_535)),
    code: v.pipe(v.string(), v.regex(/^[\dA-Z]{8}$/)),
  }),
  seating: seatingSchema,
  match: v.optional(v.unknown()),
})

export type Place = v.InferOutput<typeof placeSchema>
export type Seating = v.InferOutput<typeof seatingSchema>
export type PartyRecord = Omit<v.InferOutput<typeof recordSchema>, 'match'> & { match?: Match }

export function readParty(data: unknown): PartyRecord | Unreadable {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(PARTY_FORMAT)) }), data)) return 'newer'
  const { success, output } = v.safeParse(recordSchema, data)
  if (!success) return 'damaged'
  const match = output.match === undefined ? undefined : readMatch(output.match)
  if (typeof match === 'string') return match
  const game = gameById(output.seating.game)
  const seating = { ...output.seating, options: withAbsent(game.fields, output.seating.options) }
  const seats = seating.places.map(({ player }) => player)
  if (!v.is(optionsSchema(game.fields), seating.options) || !seats.every((each) => isKnownPlayer(game, each)))
    return 'newer'
  const agrees = !match || (match.game === game.id && match.seats.join() === seats.join())
  return agrees ? { ...output, seating, match } : 'damaged'
}
