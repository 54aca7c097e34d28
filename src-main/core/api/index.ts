/** The one list of what the window may ask of the main process, and of what it is told. */
import * as v from 'valibot'
import type { LogExcerpt, LogFault } from '@core/contract/log-format'
import type { GameId } from '@core/games'
import { APP_COMMANDS, PAGE_COMMANDS, type PageCommand } from './commands'
import { matchSchema, wholeNumber } from '@core/match/match'
import type { Language } from '@core/messages/languages'
import { optionsSchema } from '@core/contract/options'
import {
  pageMemoryEntries,
  preferenceEntries,
  type Memory,
  type Preferences,
} from '@core/profile/preferences'
import { SETTING_FIELDS, type Settings } from '@core/profile/settings'
import type { Review, ReviewSoFar } from '@core/review/review'
import { BOT_REQUESTS, type BotAnswers, type BotEvent } from './bots'
import { HAND_REQUESTS, type HandAnswers } from './hands'
import { HISTORY_REQUESTS, type HistoryAnswers, type HistoryEvent } from './history'
import { HOSTING_REQUESTS, type HostingEvent } from './hosting'
import { LAB_REQUESTS, type LabAnswers, type LabProgresses } from './lab'
import { PRACTICE_REQUESTS, type PracticeAnswers, type PracticeEvent } from './practice'
import type { Reply } from './reply'
import { SEAT_REQUESTS, type SeatAnswers } from './seat'
import { TABLE_REQUESTS, type TableAnswers, type TableEvent } from './tables'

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
  'think:review': matchSchema,
  'log:check': v.undefined(),
  'log:game': wholeNumber,
  ...SEAT_REQUESTS,
  ...TABLE_REQUESTS,
  ...HISTORY_REQUESTS,
  ...HAND_REQUESTS,
  ...PRACTICE_REQUESTS,
  ...HOSTING_REQUESTS,
  ...LAB_REQUESTS,
  ...BOT_REQUESTS,
}

export type Channel = keyof typeof REQUESTS
export type Payload<Name extends Channel> = v.InferOutput<(typeof REQUESTS)[Name]>

interface Answers
  extends SeatAnswers, TableAnswers, HistoryAnswers, HandAnswers, PracticeAnswers, LabAnswers, BotAnswers {
  'app:start': Profile
  'clipboard:read': string
  'think:review': Review
  'log:check': { games: number; fault?: LogFault }
  'log:game': LogExcerpt
}

interface Progresses extends LabProgresses {
  'think:review': ReviewSoFar
  'seat:review': ReviewSoFar
  'log:check': number
}

export type Answer<Name extends Channel> = Name extends keyof Answers ? Answers[Name] : undefined
export type Progress<Name extends Channel> = Name extends keyof Progresses ? Progresses[Name] : never

export type AppEvent =
  | { type: 'profile'; profile: Profile }
  | { type: 'notice'; notice: Notice }
  | { type: 'command'; command: PageCommand }
  | { type: 'progress'; ticket: number; value: unknown }
  | TableEvent
  | HistoryEvent
  | PracticeEvent
  | HostingEvent
  | BotEvent
  | { type: 'log'; game: GameId; file: string }
  | { type: 'hands'; game: GameId; file: string }
  | { type: 'suspended' }

/** What the preload script gives the page. A ticket names a request for its progress and its cancellation. */
export interface Bridge<DroppedFile> {
  platform: string
  request(channel: Channel, ticket: number, payload: unknown): Promise<Reply<unknown>>
  cancel(ticket: number): void
  openDropped(file: DroppedFile): void
  listen(listener: (event: AppEvent) => void): void
}
