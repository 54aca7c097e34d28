/** The one list of what the window may ask of the main process, and of what it is told. */
import * as v from 'valibot'
import type { Hint } from './coach'
import { APP_COMMANDS, PAGE_COMMANDS, type PageCommand } from './commands'
import type { DrawOdds } from './games/poker/odds/draw-odds'
import { drawSchema } from './games/poker/schemas'
import type { Excerpt } from './games/uno/log/excerpt'
import type { LogFault } from './games/uno/log/reasons'
import { entrySchema, type GameSummary } from './history/entry'
import { GAMES_LIMIT, planSchema, trialSchema, type LabOffer } from './lab/plan'
import { REPORT_FORMATS, type Findings } from './lab/report'
import { matchHeadEntries, matchSchema, wholeNumber, type Match } from './match'
import type { Language } from './messages/languages'
import { optionsSchema } from './options'
import {
  gameOfSlot,
  pageMemoryEntries,
  preferenceEntries,
  SLOTS,
  type Memory,
  type Preferences,
  type Slot,
} from './preferences'
import { SETTING_FIELDS, type Settings } from './settings'
import type { Review, Thought } from './thinking'

export interface Profile {
  settings: Settings
  preferences: Preferences
  memory: Memory
  /** The language in force, once "system" is resolved. */
  language: Language
  /** The file that this run takes its settings from, if any. */
  configFile: string | undefined
}

export interface Notice {
  tone: 'info' | 'warning'
  message: string
}

const shortText = v.pipe(v.string(), v.maxLength(2000))

/** Every payload is checked against its schema before the main process acts on it. */
export const REQUESTS = {
  'app:start': v.undefined(),
  'app:painted': v.undefined(),
  'app:command': v.picklist(APP_COMMANDS),
  'app:enable': v.array(v.picklist(PAGE_COMMANDS)),
  'app:warn': shortText,
  'clipboard:write': shortText,
  'clipboard:read': v.undefined(),
  'profile:change': v.partial(
    v.strictObject({
      settings: v.partial(optionsSchema(SETTING_FIELDS)),
      preferences: v.partial(v.strictObject(preferenceEntries)),
      memory: v.partial(v.strictObject(pageMemoryEntries)),
    }),
  ),
  'match:save': v.pipe(
    v.object({ slot: v.picklist(SLOTS), match: matchSchema }),
    v.check(({ slot, match }) => match.game === gameOfSlot(slot)),
  ),
  'history:add': entrySchema,
  'history:list': v.undefined(),
  'history:match': matchHeadEntries.id,
  'think:move': matchSchema,
  'think:hint': matchSchema,
  'think:review': v.object({ match: matchSchema, from: wholeNumber }),
  'poker:odds': drawSchema,
  'lab:offers': v.undefined(),
  'lab:run': planSchema,
  'lab:match': v.object({ trial: trialSchema, index: v.pipe(wholeNumber, v.ltValue(GAMES_LIMIT)) }),
  'lab:export': v.object({ trial: v.picklist([0, 1]), format: v.picklist([...REPORT_FORMATS, 'log']) }),
  'uno-log:check': v.undefined(),
  'uno-log:game': wholeNumber,
}

export type Channel = keyof typeof REQUESTS
export type Payload<Name extends Channel> = v.InferOutput<(typeof REQUESTS)[Name]>

interface Answers {
  'app:start': { profile: Profile; saves: Partial<Record<Slot, Match>> }
  'clipboard:read': string
  'history:list': GameSummary[]
  'history:match': Match
  'think:move': Thought & { milliseconds: number }
  'think:hint': Hint | undefined
  'think:review': Review
  'poker:odds': DrawOdds
  'lab:offers': LabOffer[]
  /** A cancelled run answers too, with what it has done. */
  'lab:run': Findings[]
  'lab:match': Match
  'uno-log:check': { games: number; fault?: LogFault }
  'uno-log:game': Excerpt
}

interface Progresses {
  'think:review': number
  'lab:run': Findings[]
  'lab:export': number
  'uno-log:check': number
}

export type Answer<Name extends Channel> = Name extends keyof Answers ? Answers[Name] : undefined
export type Progress<Name extends Channel> = Name extends keyof Progresses ? Progresses[Name] : never

/** An error loses all but its message between processes, so failure travels as a value. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string }

export type AppEvent =
  | { type: 'profile'; profile: Profile }
  | { type: 'notice'; notice: Notice }
  | { type: 'command'; command: PageCommand }
  | { type: 'progress'; ticket: number; value: unknown }
  | { type: 'history-changed' }
  | { type: 'uno-log'; file: string }
  | { type: 'suspended' }

/** What the preload script gives the page. A ticket names a request for its progress and its cancellation. */
export interface Bridge<DroppedFile> {
  platform: string
  request(channel: Channel, ticket: number, payload: unknown): Promise<Reply<unknown>>
  cancel(ticket: number): void
  openDropped(file: DroppedFile): void
  listen(listener: (event: AppEvent) => void): void
}
