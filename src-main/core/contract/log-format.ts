/** The contract for a game that has a text format of its own, which `replay` checks and the window shows. */
import type { Messages } from '@core/messages'
import type { Measurement } from './experiment'

/** The first thing wrong with a log. Plain data, as it travels between processes. */
export interface LogFault<Reason = unknown> {
  /** Counts from 1. */
  line: number
  reason: Reason
  /** Whether the game in which it lies had begun, and so can be watched up to it. */
  isInGame: boolean
}

/** One game of a log, as far as it could be read. */
export interface LogExcerpt {
  lines: unknown[]
  fault?: LogFault
}

export interface LogFormat {
  longestLine: number
  /** Is given every line in turn, and calls `onGame` after each whole game. */
  checker(onGame: (game: Measurement) => void): {
    read(line: string): LogFault | undefined
    finish(): LogFault | undefined
  }
  /** Is given lines until `read` says that it needs no more. `game` counts from 0. */
  finder(game: number): { read(line: string): boolean; finish(): void; excerpt: LogExcerpt }
  describe(reason: never, t: Messages): string
  /** Whether the reason is that the file is no such log at all. */
  isForeign(reason: never): boolean
}
