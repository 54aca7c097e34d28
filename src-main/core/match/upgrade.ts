/** The one way in for a stored match, whichever version wrote it. */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { fieldSchema, withAbsent } from '@core/contract/options'
import { findGame, gameById } from '@core/games'
import { isKnownPlayer, isValidSetup, matchEntries, replay, type Match } from './match'

export type Unreadable = 'damaged' | 'newer'

const storedSchema = v.object(matchEntries)

/** Whole, damaged, or of a later `format` than the schema's. */
export function parseVersioned<Data extends object>(
  schema: v.GenericSchema<unknown, Data> & { entries: { format: { literal: number } } },
  data: unknown,
): Data | Unreadable {
  const { success, output } = v.safeParse(schema, data, { abortEarly: true })
  if (success) return output
  const later = v.object({ format: v.pipe(v.number(), v.gtValue(schema.entries.format.literal)) })
  return v.is(later, data) ? 'newer' : 'damaged'
}

/** A later version may add options, values, players, seats and rules. It never changes the type of a value. */
function isBeyond(game: Game, { rulesVersion, options, seats }: Omit<Match, 'game'>): boolean {
  return (
    rulesVersion > game.rulesVersion ||
    seats.length > game.seatRange.max ||
    seats.some((player) => !isKnownPlayer(game, player)) ||
    Object.entries(options).some(([name, value]) => {
      if (!Object.hasOwn(game.fields, name)) return true
      const field = game.fields[name]
      return typeof value === typeof field.absent && !v.is(fieldSchema(field), value)
    })
  )
}

/** The match as this version would have written it. Its moves are left unchecked, which keeps a long history quick. */
export function upgradeMatch(data: unknown): Match | Unreadable {
  const stored = parseVersioned(storedSchema, data)
  if (typeof stored === 'string') return stored
  const game = findGame(stored.game)
  if (!game || isBeyond(game, stored)) return 'newer'
  const match = { ...stored, game: game.id, options: withAbsent(game.fields, stored.options) }
  const fitsSeats = [match.people, match.wins].every((list) => !list || list.length === match.seats.length)
  return fitsSeats && match.cursor <= match.moves.length && isValidSetup(game, match) ? match : 'damaged'
}

/** The same, checked down to the legality of each move. */
export function readMatch(data: unknown): Match | Unreadable {
  const match = upgradeMatch(data)
  if (typeof match === 'string') return match
  try {
    replay(gameById(match.game), match, match.moves.length)
    return match
  } catch {
    return 'damaged'
  }
}
