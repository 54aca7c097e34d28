/** The contract for a game's coach. A coach is given views only, so it knows what the player knows. */
import type { GameTypes } from './game'
import type { Messages } from '@core/messages'
import type { Random } from './random'
import type { Seat } from './seats'

export interface CoachContext {
  t: Messages
  /** Depends on the move number alone, never on the deal's seed. */
  random: Random
  /** What the player has noted, in a game that has `notesSchema`. */
  notes?: unknown
}

/** Figures to compare, those that matter most first: only three are shown until more are asked for. */
export interface Bars {
  title: string
  /** The player whom they describe, whose name goes before the title. */
  about?: Seat
  /** The value that fills a bar; the largest there is by default. */
  full?: number
  /** A `value` may be negative. `figure` is the same in words, and `note` a few more. */
  bars: { label: string; value: number; figure: string; note?: string }[]
}

/** Three steps, each in whole sentences about this very position. */
export interface Hint<Move = unknown> {
  nudge: string
  reason: string
  /** Both are left out of one step in a longer argument. */
  answer?: string
  move?: Move
  /** What the reason rests on, shown with it. */
  evidence?: Bars
  /** What each move is worth, shown with the answer, which comes first. */
  choices?: Bars
  /** What the reason speaks of, in the game's own terms, for its board to light up. */
  cited?: unknown
  /** What the reason shows, as notes that the player may add to their own. */
  notes?: unknown
  /** A short list that goes with the reason, folded away. */
  candidates?: { title: string; items: string[] }
}

export interface Decision<T extends GameTypes = GameTypes> {
  view: T['view']
  move: T['move']
  /** The same seat's view at its next turn, or at the end. It may inform `luck` and nothing else. */
  next: T['view']
}

/** `cost`, `noise` and `luck` share the coach's unit, in which more is better for the player. */
export interface Judgement<Move = unknown> {
  /** The move made and the best one, each in a few words. */
  played: string
  best: string
  bestMove: Move
  /** A kind sentence or two on the difference. It may name the best move. */
  comment: string
  /** What each move was worth, the best first. */
  choices?: Bars
  /** How much worse than the best move, on what was known then; never negative. */
  cost: number
  /** The cost that chance alone could show: 0 when exact, else about two standard errors. */
  noise: number
  /** How much better things turned out than the move made could expect. */
  luck: number
  /** How the game stood before the move, for the chart of its course. */
  standing: number
  /** One of very many alike. It is left out of a review, unless it is the first move asked about. */
  routine?: boolean
}

export interface Coach<T extends GameTypes = GameTypes> {
  /** `undefined` where there is nothing to decide, such as choosing a secret. */
  hint(view: T['view'], context: CoachContext): Hint<T['move']> | undefined
  /** `undefined` for a move that was forced or not a matter of skill. */
  judge(decision: Decision<T>, context: CoachContext): Judgement<T['move']> | undefined
  /** The most that skill or luck can be worth in one round, where there is such a limit. */
  most?: number
  /** The last point of the chart, from the view at which the game ended. */
  finalStanding(view: T['view']): number
}

export function isMistake({ cost, noise }: Pick<Judgement, 'cost' | 'noise'>): boolean {
  const roundingError = 1e-9
  return cost > noise + roundingError
}
