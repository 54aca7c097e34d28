import * as v from 'valibot'
import { BOT_NAME_LIMIT, type BotCode, botCodeEntries, type FileEntrant } from '@core/contract/entrant'
import { GAME_IDS, type GameId } from '@core/games'

/** Whether every system takes it as a file's name, and it cannot lead out of its folder. */
export function isBotName(name: string): boolean {
  const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  return (
    name.length <= BOT_NAME_LIMIT && !isReserved && /^(?![.\s])[^\p{Cc}/\\:*?"<>|]+(?<![.\s])$/u.test(name)
  )
}

const game = v.picklist(GAME_IDS)
const name = v.pipe(v.string(), v.check(isBotName))
const { source } = botCodeEntries

export const BOT_REQUESTS = {
  'bots:list': game,
  /** From the starter, if no code is given. */
  'bots:add': v.object({ game, name, code: v.optional(v.object(botCodeEntries)) }),
  /** `from` is the text that was edited. */
  'bots:save': v.object({ game, name, from: source, source }),
  /** Makes a text one of the bot's versions. */
  'bots:keep': v.object({ game, name, ...botCodeEntries }),
  'bots:remove': v.object({ game, name }),
  'bots:versions': v.object({ game, name }),
  'bots:types': game,
  'bots:reveal': game,
}

export interface BotVersion extends BotCode {
  /** From 1. */
  number: number
}

/** The entries of a tournament. */
export interface EntryFolder {
  name: string
  bots: FileEntrant[]
  /** The names in it that look like entries, and are not. */
  passedOver?: string[]
}

/** A file among the bots that cannot be one, and why. */
export interface UnusableFile {
  name: string
  problem: string
}

export interface BotAnswers {
  'bots:list': (FileEntrant | UnusableFile)[]
  /** The name that it got, which is another if the one asked for was taken. */
  'bots:add': string
  /** Newest first. */
  'bots:versions': BotVersion[]
  'bots:types': string
}

export type BotEvent =
  | { type: 'bots-changed'; game: GameId }
  | { type: 'bot-file'; bot: FileEntrant }
  | { type: 'bot-folder'; folder: EntryFolder }
