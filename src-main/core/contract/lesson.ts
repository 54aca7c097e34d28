/** A lesson is data: positions on the real board, the moves that the player is to make there, and a script for the rest. */
import type { GameTypes, Setup } from './game'
import type { Words } from './words'

export interface Step<T extends GameTypes = GameTypes> {
  /** A right move, which is the one shown to whoever asks. */
  move: T['move']
  /** Where others are right too. */
  accepts?(move: T['move']): boolean
  /** What its words speak of, for the board to light up. */
  cited?: unknown
  /** Whether the move itself is lit from the start. */
  isShown?: boolean
  /** The moves that the table then makes, in whichever seat has the turn. Forced moves are left out. */
  script?: T['move'][]
}

/** A step at which each of these places on a board is right. */
export const anyOf = (...moves: number[]): Step<GameTypes & { move: number }> => ({
  move: moves[0],
  accepts: (move) => moves.includes(move),
})

/** The player has the first seat, and the first move. */
export interface Scene<T extends GameTypes = GameTypes> {
  setup: Setup<T['options']>
  position: T['state']
  steps: Step<T>[]
}

export interface SceneWords {
  /** What to do, and why any other move is wrong. */
  steps: (readonly [task: string, reason: string])[]
  /** What came of it. */
  end: string
}

/** By lesson, and then by scene. */
export type LessonWords = Record<string, SceneWords[]>

/** One game's. Only the main process loads them, when one is opened. */
export interface Lessons<T extends GameTypes = GameTypes> {
  scenes: Record<string, Scene<T>[]>
  words: Words<LessonWords>
}
