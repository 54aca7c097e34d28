/** A game's path: rungs from its first lesson to beating its best player, through its variants. */
import type { Options } from './options'
import type { Player } from './seats'

export interface Goal {
  /**
   * `hold` is a win or a draw, and `finish` any result. The others take a `score`: a win `within` it, a run that
   * will `reach` it, or a secret that will `outlast` so many guesses less one.
   */
  needs: 'win' | 'hold' | 'finish' | 'within' | 'reach' | 'outlast'
  score?: number
  /** Where luck is large: so many `times` among `outOf` games running. Both are 1 by default. */
  times?: number
  outOf?: number
}

export interface LessonRung {
  game: string
  lesson: string
}

export interface GameRung {
  game: string
  /** Rungs of one kind get harder, so whoever climbs one has climbed those before it. */
  kind: string
  /** A game counts if it had these options and these opponents. */
  options: Options
  opponents: readonly Player[]
  /** What else it is dealt with, over the game's defaults. */
  dealt?: Options
  /** The options that it takes from the player's own last game. */
  keeps?: readonly string[]
  goal: Goal
  /** Whether it stays shut until the one of its kind before it is climbed. */
  isGated?: boolean
}

export type Rung = LessonRung | GameRung

export const WIN: Goal = { needs: 'win' }
export const FINISH: Goal = { needs: 'finish' }
export const TWO_OF_THREE: Goal = { needs: 'win', times: 2, outOf: 3 }

export function inARow(times: number, goal = WIN): Goal {
  return { ...goal, times, outOf: times }
}

export function lessonsOf(game: string): (lesson: string) => LessonRung {
  return (lesson) => ({ game, lesson })
}
