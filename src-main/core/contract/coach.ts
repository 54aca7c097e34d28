/** The contract for a game's coach. A coach is given views only, so it knows what the player knows. */
import type { GameTypes } from './game'
import type { Graded } from './grades'
import type { Messages } from '@core/messages'
import type { Random } from './random'
import type { Player, Seat } from './seats'

export interface CoachContext {
  t: Messages
  /** Depends on the move number alone, never on the deal's seed. */
  random: Random
  /** Who sits in each seat, which everyone knows. */
  players?: readonly Player[]
  /** Scales the samples of a coach that takes any: more is slower, with less noise. 1 by default. */
  effort?: number
  /** What the player has noted, in a game that has `notesSchema`. */
  notes?: unknown
}

/** A square of labelled cells, row by row, each shaded from 0 to 100. The bars that it goes with say the same in words. */
export interface Grid {
  name: string
  labels: string[]
  shades: number[]
  /** The place of a cell to point out. */
  marked?: number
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
  grid?: Grid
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
}

/** Its figures are in what the game is played for, and more is better for the player. */
export interface Judgement<Move = unknown> extends Graded {
  /** What the player could expect from this round before the move, with best play. */
  standing: number
  /**
   * What the move lost beyond its cost, because only knowing these rivals' habits would have won it. It is taken off
   * the round's start, as if it had never been on offer.
   */
  forgiven?: number
  /**
   * The part of the standing that no earlier one counted on, where those suppose plainer play than the coach's own.
   * It is not luck, so it is set against the round's costs.
   */
  unforeseen?: number
  /** The move made and the best one, each in a few words. */
  played: string
  best: string
  bestMove: Move
  /** What sets the two apart, in a sentence or two. */
  comment: string
  /** What that rests on. */
  evidence?: Bars
  /** What each move was worth, the best first. */
  choices?: Bars
  /** One of very many alike. It counts, but gets no line of its own in a review. */
  routine?: boolean
}

/** How to read a coach's figures. */
export interface Scale {
  /** The smallest amount that is shown. */
  grain: number
  /** With less than this at stake in a whole match, there is no accuracy to speak of. */
  leastStake: number
  /** Several rounds' chances are shown as their mean, where chips add up. */
  isChance?: boolean
  /** Where the fewer the better, as of guesses: a standing is minus their number. */
  isNegated?: boolean
}

export interface Coach<T extends GameTypes = GameTypes> {
  scale: Scale
  /** `undefined` where there is nothing to decide, such as choosing a secret. */
  hint(view: T['view'], context: CoachContext): Hint<T['move']> | undefined
  /**
   * `undefined` for a move that was forced or not a matter of skill. A coach that samples chooses the best move
   * on one sample and measures its lead on another, or noise would pass for cost.
   */
  judge(decision: Decision<T>, context: CoachContext): Judgement<T['move']> | undefined
  /** For a round that opens with a turn that is not judged: how the player stands, if play has begun. */
  standing?(view: T['view'], context: CoachContext): number | undefined
  /** What the round that has just ended came to; `undefined` for a seat that had no part in it. */
  result(view: T['view']): number | undefined
  /**
   * What chance did between two of a seat's views, where that can be told from the rivals' play, to which the
   * rest of any change is then put down. Without it, all is luck.
   */
  luck?(before: T['view'], after: T['view']): number
}
