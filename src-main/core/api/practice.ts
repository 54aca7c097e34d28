/** Practice cards and puzzles. The main process holds each position, and the window gets a frame of it. */
import * as v from 'valibot'
import type { Hint } from '@core/contract/coach'
import type { Theme } from '@core/contract/tutor'
import { GAME_IDS } from '@core/games'
import type { Marked } from '@core/practice/exercises'
import { isoDate, wholeNumber } from '@core/match/match'
import type { Frame } from '@core/match/referee'
import type { Deck, Trend } from '@core/profile/deck'

/** Each `today` is the date on the player's calendar. */
export const PRACTICE_REQUESTS = {
  /** Has the latest games searched for mistakes: at once if true, and otherwise after a pause. */
  'practice:search': v.boolean(),
  'practice:overview': isoDate,
  'practice:card': isoDate,
  'practice:puzzle': v.picklist(GAME_IDS),
  'practice:answer': v.object({ key: wholeNumber, today: isoDate, move: v.unknown() }),
  'practice:giveUp': v.object({ key: wholeNumber, today: isoDate }),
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
  key: number
  frame: Frame
  isDisguised?: boolean
  /** Of a card: how many are due, this one included, and when its game ended. */
  card?: { due: number; endedAt: number }
}

/** What came of a card. Its theme is told only now, since it would give the answer away. */
export interface Sitting {
  theme: Theme
  /** Until it comes back. */
  days: number
}

export interface PracticeAnswers {
  'practice:overview': PracticeOverview
  /** `undefined` when no card is due. */
  'practice:card': Posed | undefined
  'practice:puzzle': Posed | undefined
  'practice:answer': (Marked & { view: unknown; sitting?: Sitting }) | { rejection: { code: string } }
  'practice:giveUp': { hint: Hint | undefined; sitting?: Sitting }
  'practice:par': number
}

export type PracticeEvent = { type: 'practice-changed' }
