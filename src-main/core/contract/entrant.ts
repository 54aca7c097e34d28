/** A player described in full, so that another process, or a run that is kept, can seat it. */
import * as v from 'valibot'
import { botPlayer, type Player } from './seats'

/** Bytes in all of a bot's files, which leaves room for a table of weights. */
export const SOURCE_LIMIT = 2_000_000
export const BOT_NAME_LIMIT = 100
/** Added to the time of a program's first move, for an interpreter to start in. */
export const START_MS = 2000

export interface ComputerEntrant {
  kind: 'computer'
  name: string
}

/** All that a bot file is made of. */
export interface BotCode {
  source: string
  /** The name of the file that holds `source`. A lone JavaScript file has none. */
  file?: string
  /** What it imports, by their paths from its folder. */
  modules?: Record<string, string>
}

export interface FileEntrant extends BotCode {
  kind: 'file'
  name: string
  /** Why an entry of a folder could not be read. It takes part, and forfeits. */
  unreadable?: string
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

const source = v.pipe(v.string(), v.maxLength(SOURCE_LIMIT))
/** It cannot lead out of a folder, on any system. */
const modulePath = v.pipe(
  v.string(),
  v.maxLength(1000),
  v.check((path) => path.split('/').every((part) => /^(?!\.\.?$)[^\\:\p{Cc}]+$/u.test(part))),
)

export const botCodeEntries = {
  source,
  file: v.optional(v.pipe(v.string(), v.maxLength(1000))),
  modules: v.optional(v.record(modulePath, source)),
}

export const fileEntrantSchema = v.object({
  kind: v.literal('file'),
  name,
  ...botCodeEntries,
  unreadable: v.optional(v.string()),
})

/** As a match stores it. */
export function playerOf({ kind, name }: Entrant): Player {
  return kind === 'computer' ? name : botPlayer(name)
}

/** What makes a bot the one that it is. */
export function textOf(bot: BotCode | ProgramEntrant): string {
  if ('command' in bot) return bot.command
  return bot.file ? JSON.stringify([bot.source, bot.file, bot.modules]) : bot.source
}
