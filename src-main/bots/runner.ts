/** What a bot file and a program have in common. */
import type { BotEntrant } from '@core/contract/entrant'
import type { Result } from '@core/contract/game'
import type { Options } from '@core/contract/options'
import type { BotFault, FaultCause } from '@core/lab/bot-fault'
import type { Task } from './task'

/** Characters in an answer. */
export const ANSWER_LIMIT = 64_000

export interface GameStart {
  game: string
  options: Options
  /** Five words that lead back to nothing: four for a stream of random numbers, and a seed. */
  entropy: number[]
  /** Whether anyone will read its reasons. */
  watched: boolean
}

/** In the bot's own terms. Each part is worked out only if it is wanted. */
export interface Question {
  view(): unknown
  legal(): unknown[] | undefined
  events(): unknown[]
}

/** How a bot's last game ended. One that was given up has no result. */
export interface GameEnd {
  /** Those that it had not yet been sent. */
  events: unknown[]
  result: Result | null
}

export type SourceLine = Pick<BotFault, 'file' | 'line'>

export interface Runner {
  readonly kind: BotEntrant['kind']
  /** What it has said since the last question. */
  readonly reason: string
  readonly log: string[]
  /** The first line that it has printed beyond its answers, if any. */
  readonly unasked: string
  /** Milliseconds that its last answer took, unless it was starting meanwhile. */
  readonly took: number | undefined
  begin(start: GameStart): Task<void>
  /** Gives the answer as JSON, if the bot did as it should. */
  ask(question: Question): Task<string>
  /** For a bot that outlives its games. */
  end?(ending: GameEnd): void
  /** Lets it say all that it has to say, as no more will be asked. */
  finish?(): Promise<void>
  close(): void
}

export class BotError extends Error {
  constructor(
    override readonly cause: FaultCause,
    readonly detail = '',
    readonly place: SourceLine = {},
  ) {
    super(cause)
  }
}
