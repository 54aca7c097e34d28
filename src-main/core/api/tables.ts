/** How the window comes to a table, and leaves it. At the table it speaks the seat protocol. */
import * as v from 'valibot'
import { GAME_IDS, gameById } from '@core/games'
import { LESSONS } from '@core/lessons/list'
import type { WatchedGame } from '@core/lab/bot-fault'
import { GAME_CODE_LIMIT } from '@core/match/game-code'
import { isValidSetup, matchSchema, setupEntries, wholeNumber, type Match, isoDate } from '@core/match/match'
import type { DailyName } from '@core/profile/slots'
import type { TableFrame, TableName } from './seat'

const key = wholeNumber
const dailyName = v.custom<DailyName>(
  (name) => typeof name === 'string' && /^daily-\d{4}-\d\d-\d\d$/.test(name),
)

export const TABLE_REQUESTS = {
  /** Today's date, on the player's calendar. */
  'table:loadSaves': isoDate,
  /** A daily challenge from the calendar. */
  'table:openLate': dailyName,
  'table:open': v.union([v.picklist([...GAME_IDS, 'hosted']), dailyName]),
  /** A set-up becomes the player's own, unless it `isRung`. */
  'table:new': v.pipe(
    v.object({
      game: v.picklist(GAME_IDS),
      setup: v.optional(v.object(setupEntries)),
      isRung: v.optional(v.boolean()),
    }),
    v.check(({ game, setup }) => !setup || isValidSetup(gameById(game), setup)),
  ),
  'table:code': v.pipe(v.string(), v.maxLength(GAME_CODE_LIMIT)),
  /** `match` is a finished one, and `from` the decision to make again. */
  'table:retry': v.object({ match: matchSchema, from: wholeNumber }),
  'table:lesson': v.pipe(
    v.object({ game: v.picklist(GAME_IDS), id: v.string(), scene: wholeNumber }),
    v.check(({ game, id }) => LESSONS[game].includes(id)),
  ),
  'table:restore': key,
  'table:show': key,
  'table:hide': key,
  'table:liftCurtain': key,
  'table:finishedMatch': key,
}

export type Opening = `table:${'open' | 'openLate' | 'new' | 'code' | 'retry' | 'lesson' | 'restore'}`

export interface TableAnswers extends Record<Opening, TableFrame> {
  /** These two answer nothing if the table has been replaced. */
  'table:show': TableFrame | undefined
  'table:liftCurtain': TableFrame | undefined
  'table:finishedMatch': Match
}

export type TableEvent =
  /** What changed without the window's asking: a computer's move, or developer mode. */
  | { type: 'frame'; frame: TableFrame }
  /** The tables at which a person has moved in a game that is not over. */
  | { type: 'under-way'; names: TableName[] }
  /** A match file was opened, to be replayed. */
  | { type: 'match-file'; watched: WatchedGame; file: string }
