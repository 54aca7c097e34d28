import * as v from 'valibot'
import { GAME_IDS } from '@core/games'
import { isoDate, matchId, setupEntries, wholeNumber, type Match } from '@core/match/match'
import type { GameSummary } from '@core/profile/history/entry'
import type { HabitReport } from '@core/profile/history/habits'
import type { QUESTIONS } from '@core/profile/history/questions'
import type { WhoIsWho } from '@core/profile/who-is-who'

const MOST_GAMES = 1000

const game = v.picklist(GAME_IDS)
const setup = v.object({ game, ...setupEntries })
const selection = { game: v.optional(game), opponents: v.optional(v.string()) }

export const HISTORY_REQUESTS = {
  'history:overview': v.object(selection),
  'history:games': v.object({
    ...selection,
    skip: wholeNumber,
    count: v.pipe(wholeNumber, v.maxValue(MOST_GAMES)),
  }),
  'history:totals': v.null(),
  'history:daily': isoDate,
  'history:calendar': v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)),
  'history:path': game,
  'history:setup': setup,
  'history:topTen': setup,
  'history:ghost': setup,
  'history:bestBy': v.object({ game, option: v.string() }),
  'history:isRecord': matchId,
  'history:match': matchId,
  'history:habits': v.object({ game }),
  /** Asks for the question by which players are merged. */
  'history:merge': v.undefined(),
  /** Answers the last such question. */
  'history:whoIsWho': v.array(v.string()),
}

type QuestionAnswers = { [Name in keyof typeof QUESTIONS]: ReturnType<(typeof QUESTIONS)[Name]> }

export interface HistoryAnswers extends QuestionAnswers {
  'history:match': Match
  'history:topTen': GameSummary[]
  /** What the game's engine makes of the record run, if there is one. */
  'history:ghost': unknown
  'history:habits': HabitReport | undefined
}

export type HistoryEvent = { type: 'history-changed' } | { type: 'who-is-who'; question: WhoIsWho }
