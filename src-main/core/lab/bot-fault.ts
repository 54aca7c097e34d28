/** What a user's bot said, and how it went wrong, as plain data. */
import type { BotEntrant } from '@core/contract/entrant'
import type { Messages } from '@core/messages'
import type { Match } from '../match/match'

export type FaultCause =
  | 'syntax'
  | 'no-function'
  | 'exception'
  | 'not-a-move'
  | 'illegal'
  | 'budget'
  | 'memory'
  | 'recursion'
  | 'output'
  | 'unasked'
  | 'unsent'
  | 'slow-start'
  | 'silence'
  | 'exit'
  | 'stalled'

/** What a bot said while it chose one move. */
export interface BotNote {
  /** The move's place among the match's moves. */
  index: number
  reason: string
  log: string[]
}

export interface BotFault {
  bot: string
  kind: BotEntrant['kind']
  cause: FaultCause
  /** The error's own text, the answer given, the exit status or the milliseconds waited. */
  detail: string
  /** In the bot's file, from 1. */
  line?: number
  /** What it last logged. */
  log: string[]
  /** Up to the move that it failed to make. */
  match: Match
}

/** A game with all that its bots said. After a fault, the match ends where the fault came. */
export interface WatchedGame {
  match: Match
  notes: BotNote[]
  fault?: BotFault
}

export function describeFault(t: Messages, { bot, cause, detail, line }: BotFault): string {
  const what = t.botFaults.causes[cause](detail)
  return line === undefined ? t.botFaults.of(bot, what) : t.botFaults.atLine(bot, line, what)
}
