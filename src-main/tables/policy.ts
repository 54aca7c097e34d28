/** The kinds of table. All other code asks a table's policy what holds there, and never which kind it is. */
import type { Marking } from '@core/api/seat'
import type { Match } from '@core/match/match'
import type { Guide } from './guide'

/** For a table at which the first move is an answer. */
export interface Script {
  /** Whether that move is only judged, is also shown on the board, or sets the game going again. */
  answer: 'judged' | 'shown' | 'played-on'
  /** `match` stands just before it. With no move, the player has given up. */
  mark(match: Match, move?: unknown): Promise<Marking>
}

export interface Policy {
  /** With them go the helpers, and the queries that are help. */
  hints: boolean
  undo: boolean
  /** What tells of the deal: its game code, and developer mode. */
  showsDeal: boolean
  reviewsInPlay: boolean
  /** Whether a seat can deal a new game, and reset the score. */
  seatsDeal: boolean
  /** Whether a chance is everyone's at once. If not, whoever can take it is asked. */
  races: boolean
  /** Whether play goes on while the window shows something else. */
  playsUnseen: boolean
  isSaved: boolean
  entersHistory: boolean
  /** Milliseconds after which a computer moves for a person. */
  turnLimit?: number
  script?: Script
  /** It says which of the legal moves are right, and makes every move that is not the player's. */
  guide?: Guide
}

const BARE: Policy = {
  hints: false,
  undo: false,
  showsDeal: false,
  reviewsInPlay: false,
  seatsDeal: false,
  races: false,
  playsUnseen: false,
  isSaved: false,
  entersHistory: false,
}

const OWN_GAME: Policy = { ...BARE, hints: true, undo: true, showsDeal: true, seatsDeal: true }

/** A game at this keyboard, the daily challenge among them. */
export const SOLO: Policy = { ...OWN_GAME, reviewsInPlay: true, isSaved: true, entersHistory: true }

/** Nothing is allowed that would give one seat an edge. The party stores the match. */
export function hosted({ hints, turnLimit }: Pick<Policy, 'hints' | 'turnLimit'>): Policy {
  return { ...BARE, hints, turnLimit, races: true, playsUnseen: true, entersHistory: true }
}

export function retry(mark: Script['mark']): Policy {
  return { ...OWN_GAME, script: { answer: 'played-on', mark } }
}

/** A practice card, or a puzzle with one move to find. */
export function oneMove(script: Script): Policy {
  return { ...BARE, script }
}

export function lesson(guide: Guide): Policy {
  return { ...BARE, guide }
}

/** A puzzle whose own rules refuse all but its answer. */
export const PUZZLE: Policy = { ...BARE, hints: true }
