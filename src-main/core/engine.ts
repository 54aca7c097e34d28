import type { Coach } from './coach'
import type { Bot, Game, GameTypes } from './game'
import type { Experiment } from './lab/experiment'

/** Everything about a game that thinks. Only utility processes load it. */
export interface Engine<T extends GameTypes = GameTypes> {
  game: Game<T>
  /** One for each of `game.computers`. */
  bots: Record<string, Bot<T>>
  coach: Coach<T>
  experiment?: Experiment<T>
}

/** Forgets a game's own types, for machinery that hands each engine only its own states and moves. */
export function anyEngine<T extends GameTypes>(engine: Engine<T>): Engine {
  return engine as unknown as Engine
}
