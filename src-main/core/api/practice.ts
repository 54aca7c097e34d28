/** Practice cards and puzzles. The main process holds each position, and the window gets a frame of it. */
import * as v from 'valibot'
import { GAME_IDS } from '@core/games'
import { isoDate } from '@core/match/match'
import { PUZZLE_GAMES } from '@core/practice/puzzles'
import type { Trend } from '@core/profile/deck'
import { TASK_GAMES, type TaskGame, type TaskResults } from '@core/profile/tasks'
import type { TableFrame } from './seat'

/** Cards go by the player's `practiceDate`, and tasks by their calendar. */
export const PRACTICE_REQUESTS = {
  /** Has the latest games searched for mistakes: at once if true, and otherwise after a pause. */
  'practice:search': v.boolean(),
  'practice:overview': isoDate,
  'practice:accuracies': v.picklist(GAME_IDS),
  'practice:card': isoDate,
  'practice:puzzle': v.picklist(PUZZLE_GAMES),
  'practice:task': v.object({ game: v.picklist(TASK_GAMES), date: isoDate }),
  /** Of a month, written `2026-12`. */
  'practice:tasks': v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/)),
  /** One of a game's own kind, as far as it has been solved. Its engine checks `progress`. */
  'practice:ownPuzzle': v.object({ game: v.picklist(GAME_IDS), progress: v.unknown() }),
  'practice:par': isoDate,
}

export interface PracticeOverview {
  /** By game, where any was tried. */
  puzzles: Record<string, { level: number; solved: number }>
  due: number
  cards: number
  isSearching: boolean
  trends: Trend[]
}

export interface Posed {
  frame: TableFrame
  isDisguised?: boolean
  /** Of a card: how many are due, this one included, and when its game ended. */
  card?: { due: number; endedAt: number }
  /** Of a puzzle or a task. */
  level?: number
  /** Of a task: the next of that day's that has no answer yet. */
  nextTask?: TaskGame
}

export interface PracticeAnswers {
  'practice:overview': PracticeOverview
  /** Of one game's latest matches, by id. */
  'practice:accuracies': Record<string, number>
  /** `undefined` when no card is due. */
  'practice:card': Posed | undefined
  'practice:puzzle': Posed
  'practice:task': Posed
  /** By date. */
  'practice:tasks': { results: Record<string, TaskResults>; dailyPuzzles: string[] }
  'practice:ownPuzzle': Posed
  'practice:par': number
}

export type PracticeEvent = { type: 'practice-changed' }
