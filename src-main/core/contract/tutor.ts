/** How a game turns its coach's judgements into practice cards and puzzles. */
import type { Judgement } from './coach'
import type { Computer } from './computer'
import type { GameTypes, Setup } from './game'
import type { Random } from './random'
import type { Seat } from './seats'

/** A kind of mistake, by its name in the game's `review.themes`. Decks store these names, so none is ever changed. */
export type Theme = string

export interface Posing<T extends GameTypes> {
  /** Just before the mistake. It may be changed. */
  state: T['state']
  seat: Seat
  played: T['move']
  random: Random
  judge: (state: T['state'], move: T['move']) => Judgement<T['move']> | undefined
}

export interface PuzzleSource<T extends GameTypes> {
  /** The solver has the first seat. */
  setups: readonly Setup<T['options']>[]
  /** It plays that seat up to the puzzle, which is the harder if it gets it wrong. */
  plainPlayer: Computer<T>
  /** A quick look at whether a position is worth judging. */
  isPromising(view: T['view']): boolean
  /** The moves to weigh, where the rules list none. */
  choices?(view: T['view']): T['move'][]
  /** What a move comes to, where several make one answer, as raises of any size do. */
  answerOf?(move: T['move']): unknown
  /** How much harder a position is for a person than its plain player shows, from 0 to about 1. */
  hardness?(view: T['view'], wrong: T['move']): number
  /** The options to pose it with, where those of its game would mislead. Its moves must come to the same position. */
  posedWith?(view: T['view']): T['options']
}

export interface Tutor<T extends GameTypes = GameTypes> {
  /** `undefined` for a mistake that no card could teach. */
  themeOf(view: T['view'], played: T['move'], best: T['move']): Theme | undefined
  /** The position for a card, where that is not just the one in the game; `undefined` if there is none. */
  pose?(posing: Posing<T>): T['state'] | undefined
  /** Whether an answer is played on the board. It must not be, where that would turn up the game's own cards. */
  playsAnswer?: boolean
  puzzles?: PuzzleSource<T>
}
