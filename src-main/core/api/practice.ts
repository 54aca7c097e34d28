/** Practice cards and puzzles. The main process holds each position, and the window gets a frame of it. */
import * as v from 'valibot'
import { GAME_IDS } from '@core/games'
import { isoDate } from '@core/match/match'
import type { Deck, Trend } from '@core/profile/deck'
import type { TableFrame } from './seat'

/** Each `today` is the date on the player's calendar. */
export const PRACTICE_REQUESTS = {
  /** Has the latest games searched for mistakes: at once if true, and otherwise after a pause. */
  'practice:search': v.boolean(),
  'practice:overview': isoDate,
  'practice:accuracies': v.picklist(GAME_IDS),
  'practice:card': isoDate,
  'practice:puzzle': v.picklist(GAME_IDS),
  /** One of a game's own kind, as far as it has been solved. Its engine checks `progress`. */
  'practice:ownPuzzle': v.object({ game: v.picklist(GAME_IDS), progress: v.unknown() }),
  'practice:dailySolved': isoDate,
  'practice:par': isoDate,
}

export interface PracticeOverview extends Pick<Deck, 'puzzles' | 'dailyPuzzles'> {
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
}

export interface PracticeAnswers {
  'practice:overview': PracticeOverview
  /** Of one game's latest matches, by id. */
  'practice:accuracies': Record<string, number>
  /** `undefined` when no card is due. */
  'practice:card': Posed | undefined
  'practice:puzzle': Posed | undefined
  'practice:ownPuzzle': Posed
  'practice:par': number
}

export type PracticeEvent = { type: 'practice-changed' }
