/** A game that has ended, as one line of the history. Its result stands beside its moves, so needs no replay. */
import * as v from 'valibot'
import { PERSON, RESULTS, type Outcome } from '../game'
import { GAMES } from '../games'
import {
  isNewerMatch,
  isValidSetup,
  matchHeadEntries,
  matchSchema,
  timestamp,
  type Match,
  type Unreadable,
} from '../match'

const ENTRY_FORMAT = 1

export interface HistoryEntry {
  format: typeof ENTRY_FORMAT
  /** Milliseconds since 1970. */
  endedAt: number
  /** `null` for a game that was abandoned. */
  outcome: Outcome | null
  match: Match
}

/** What lists and statistics need of an entry, from the side of its first person. */
export interface GameSummary extends Pick<
  Match,
  'id' | 'game' | 'options' | 'seats' | 'seed' | 'assisted' | 'retry' | 'daily'
> {
  endedAt: number
  result: (typeof RESULTS)[number] | 'abandoned'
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

/** Leaves the moves unchecked, which keeps a long history quick to open. */
const headSchema = v.object({ ...entryEntries, match: v.object(matchHeadEntries) })

export function newEntry(match: Match, outcome: Outcome | undefined, endedAt: number): HistoryEntry {
  const played = { ...match, moves: match.moves.slice(0, match.cursor) }
  return { format: ENTRY_FORMAT, endedAt, outcome: outcome ?? null, match: played }
}

export function summariseEntry({ endedAt, outcome, match }: v.InferOutput<typeof headSchema>): GameSummary {
  const { id, game, options, seats, seed, assisted, retry, daily } = match
  const seat = Math.max(0, seats.indexOf(PERSON))
  const result = outcome?.results[seat] ?? 'abandoned'
  return {
    id,
    game,
    options,
    seats,
    seed,
    assisted,
    retry,
    daily,
    endedAt,
    result,
    score: outcome?.scores[seat] ?? 0,
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

export function readEntryLine(line: string): GameSummary | Unreadable {
  const data = parseJson(line)
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(ENTRY_FORMAT)) }), data)) return 'newer'
  if (v.is(v.object({ match: v.unknown() }), data) && isNewerMatch(data.match)) return 'newer'
  const { success, output } = v.safeParse(headSchema, data)
  if (!success) return 'damaged'
  const game = GAMES.find(({ id }) => id === output.match.game)
  return game && isValidSetup(game, output.match) ? summariseEntry(output) : 'damaged'
}
