import type { Messages } from '@core/messages'
import type { Computer } from './computer'
import type { BotProtocol } from './bot-protocol'
import type { Coach } from './coach'
import type { Deal, Game, GameTypes, Setup } from './game'
import type { Experiment } from './experiment'
import type { HandHistoryFormat } from './hand-history'
import type { LogFormat } from './log-format'
import type { Tutor } from './tutor'

export interface OwnPuzzle<T extends GameTypes> {
  setup: Setup<T['options']>
  position: T['state']
  moves: T['move'][]
  /** By seat. */
  notes: Record<number, unknown>
  assisted: boolean
}

/** Everything about a game that thinks. Only utility processes load it. */
export interface Engine<T extends GameTypes = GameTypes> {
  game: Game<T>
  /** One for each of `game.computers`. */
  computers: Record<string, Computer<T>>
  coach: Coach<T>
  tutor: Tutor<T>
  protocol: BotProtocol<T>
  experiment?: Experiment<T>
  /** Builds, while the player looks at the board, whatever the first move would otherwise wait for. */
  warmUp?(): void
  /** For a game with puzzles of its own kind: the one that `progress` tells of, as far as it has been solved. */
  ownPuzzle?(progress: unknown): OwnPuzzle<T>
  /** For a game with `logExtensions`. */
  log?: LogFormat
  /** For a game with `handHistoryExtensions`. */
  handHistories?: HandHistoryFormat<T>
  /** For a game in which a best run can be raced: what its board needs to show that run, and nothing of its deal. */
  ghostOf?(deal: Deal<T['options']>, moves: readonly T['move'][]): unknown
  /** One for each of `game.pacing.queries`, given a question of that shape. */
  answers?: Record<string, (question: never, t: Messages) => unknown>
}
