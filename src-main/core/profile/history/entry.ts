/** A game that has ended, as one line of the history. Its result stands beside its moves, so needs no replay. */
import * as v from 'valibot'
import { RESULTS, type Outcome } from '@core/contract/game'
import { SPECTATOR, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import { matchSchema, timestamp, type Match } from '@core/match/match'
import { ownerOf, seatOf } from '@core/match/people'
import { parseVersioned, upgradeMatch, type Unreadable } from '@core/match/upgrade'

const ENTRY_FORMAT = 1

export interface HistoryEntry {
  format: typeof ENTRY_FORMAT
  /** Milliseconds since 1970. */
  endedAt: number
  /** `null` for a game that was abandoned. */
  outcome: Outcome | null
  match: Match
}

/** An entry without its moves. */
export type BriefEntry = Omit<HistoryEntry, 'match'> & { match: Omit<Match, 'moves'> }

/** What lists and statistics need of an entry, from one player's side. The window gets these, so no seed. */
export interface GameSummary extends Pick<
  Match,
  'id' | 'game' | 'options' | 'seats' | 'assisted' | 'retry' | 'daily' | 'late' | 'people'
> {
  /** Whose side it is, and where they sat. */
  playerId: string
  seat: Seat
  endedAt: number
  /** Whether it was played for a score, in which case it is `finished` or `abandoned`. */
  forScore: boolean
  result: (typeof RESULTS)[number] | 'finished' | 'abandoned' | 'hosted'
  score: number
}

const entryEntries = {
  format: v.literal(ENTRY_FORMAT),
  endedAt: timestamp,
  outcome: v.nullable(
    v.object({ results: v.array(v.picklist(RESULTS)), scores: v.array(v.pipe(v.number(), v.finite())) }),
  ),
}

export const entrySchema: v.GenericSchema<HistoryEntry> = v.object({ ...entryEntries, match: matchSchema })

const storedSchema = v.object({ ...entryEntries, match: v.unknown() })

export function newEntry(
  { notes: _notes, ...match }: Match,
  outcome: Outcome | undefined,
  endedAt: number,
): HistoryEntry {
  const played = { ...match, moves: match.moves.slice(0, match.cursor) }
  return { format: ENTRY_FORMAT, endedAt, outcome: outcome ?? null, match: played }
}

export function summariseEntry(
  { endedAt, outcome, match }: BriefEntry,
  playerId = ownerOf(match),
): GameSummary {
  const { id, game, options, seats, assisted, retry, daily, late, people } = match
  const [seat, scoringSeat] = [seatOf(match, playerId), gameById(game).scoringSeat?.(match)]
  const forScore = scoringSeat !== undefined
  const own = outcome && forScore ? 'finished' : (outcome?.results[seat] ?? 'abandoned')
  const result = outcome && seat === SPECTATOR ? 'hosted' : own
  const score = seat === SPECTATOR ? 0 : (outcome?.scores[scoringSeat ?? seat] ?? 0)
  const side = { playerId, seat, forScore, result, score } as const
  return { id, game, options, seats, assisted, retry, daily, late, people, endedAt, ...side }
}

/** From its owner's side, then from that of each other player in it. A retry is its owner's alone. */
export function sidesOf(entry: BriefEntry): GameSummary[] {
  const { people = [], retry } = entry.match
  const seated = retry ? [] : people.flatMap((person) => person?.id ?? [])
  return [...new Set([ownerOf(entry.match), ...seated])].map((playerId) => summariseEntry(entry, playerId))
}

/** The entry as this version would have written it, with its moves unchecked. */
export function upgradeEntry(data: unknown): HistoryEntry | Unreadable {
  const entry = parseVersioned(storedSchema, data)
  if (typeof entry === 'string') return entry
  const match = upgradeMatch(entry.match)
  return typeof match === 'string' ? match : { ...entry, match }
}
