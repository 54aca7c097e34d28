/** A player described in full, so that another process, or a run that is kept, can seat it. */
import * as v from 'valibot'
import { botPlayer, type Player } from './seats'

/** Bytes in a bot's file, which leaves room for a table of weights. */
export const SOURCE_LIMIT = 2_000_000
export const BOT_NAME_LIMIT = 100
/** Added to the time of a program's first move, for an interpreter to start in. */
export const START_MS = 2000

export interface ComputerEntrant {
  kind: 'computer'
  name: string
}

export interface FileEntrant {
  kind: 'file'
  name: string
  source: string
}

export interface ProgramEntrant {
  kind: 'program'
  name: string
  /** For the system's shell. */
  command: string
  /** Milliseconds. */
  moveTime: number
}

export type BotEntrant = FileEntrant | ProgramEntrant
export type Entrant = ComputerEntrant | BotEntrant

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(BOT_NAME_LIMIT))

export const fileEntrantSchema = v.object({
  kind: v.literal('file'),
  name,
  source: v.pipe(v.string(), v.maxLength(SOURCE_LIMIT)),
})

/** As a match stores it. */
export function playerOf({ kind, name }: Entrant): Player {
  return kind === 'computer' ? name : botPlayer(name)
}

/** What makes a bot the one that it is. */
export function textOf(bot: BotEntrant): string {
  return bot.kind === 'file' ? bot.source : bot.command
}
