/** What a user's bot said, and how it went wrong, as plain data. */
import * as v from 'valibot'
import type { BotEntrant } from '@core/contract/entrant'
import type { Seat } from '@core/contract/seats'
import type { Messages } from '@core/messages'
import { type Match, wholeNumber } from '../match/match'

export const FAULT_CAUSES = [
  'unreadable',
  'syntax',
  'import',
  'no-function',
  'exception',
  'not-a-move',
  'illegal',
  'budget',
  'memory',
  'recursion',
  'output',
  'unasked',
  'unsent',
  'slow-start',
  'silence',
  'exit',
  'stalled',
] as const
export type FaultCause = (typeof FAULT_CAUSES)[number]

/** What a bot said while it chose one move. */
export interface BotNote {
  /** The move's place among the match's moves. */
  index: number
  reason: string
  log: string[]
}

/** What went wrong, apart from the game that it happened in. */
export interface Fault {
  bot: string
  kind: BotEntrant['kind']
  cause: FaultCause
  /** The error's own text, the answer given, the exit status or the milliseconds waited. */
  detail: string
  /** Of a bot that is more than one JavaScript file: the path from its folder. */
  file?: string
  /** From 1. */
  line?: number
  /** What it last logged. */
  log: string[]
}

export interface BotFault extends Fault {
  /** Up to the move that it failed to make. */
  match: Match
}

/** A game with all that its bots said. After a fault, the match ends where the fault came. */
export interface WatchedGame {
  match: Match
  notes: BotNote[]
  fault?: Fault
  /** Whose game it is to look into. */
  seat?: Seat
}

export const faultEntries = {
  bot: v.string(),
  kind: v.picklist(['file', 'program']),
  cause: v.picklist(FAULT_CAUSES),
  detail: v.string(),
  file: v.optional(v.string()),
  line: v.optional(wholeNumber),
  log: v.array(v.string()),
}

/** What a match's file may hold beside the match. */
const besideMatch = v.object({
  botSeat: v.optional(wholeNumber),
  botNotes: v.optional(
    v.array(v.object({ index: wholeNumber, reason: v.string(), log: v.array(v.string()) })),
  ),
  botFault: v.optional(v.object(faultEntries)),
})

/** As a file holds it: a saved match like any other, with what its bots said. */
export function writeWatched({ match, notes, fault, seat }: WatchedGame): string {
  const botNotes = notes.filter(({ reason, log }) => reason !== '' || log.length > 0)
  return JSON.stringify({
    ...match,
    botSeat: seat,
    botNotes: botNotes.length > 0 ? botNotes : undefined,
    botFault: fault,
  })
}

/** `data` is the file that `match` was read from. What does not fit the match is passed over. */
export function readWatched(match: Match, data: unknown): WatchedGame {
  const { success, output } = v.safeParse(besideMatch, data)
  const { botSeat = Infinity, botNotes = [], botFault: fault } = success ? output : {}
  const notes = botNotes.filter(({ index }) => index < match.cursor)
  return { match, notes, fault, seat: botSeat < match.seats.length ? botSeat : undefined }
}

/** It had made no move, so there is nothing to watch. */
export function failedToLoad({ cause }: Fault): boolean {
  return ['unreadable', 'syntax', 'import', 'no-function'].includes(cause)
}

export function describeFault(t: Messages, { bot, cause, detail, file, line }: Fault): string {
  const what = t.botFaults.causes[cause](detail)
  const where = file === undefined ? bot : `${bot}, ${file}`
  return line === undefined ? t.botFaults.of(where, what) : t.botFaults.atLine(where, line, what)
}
