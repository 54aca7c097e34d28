/** The contract between a game's rules and everything else: the table, the Lab, saves and the coach. */
import type { GenericSchema } from 'valibot'
import type { Messages } from './messages'
import type { Fields, Options } from './options'
import type { Random, Seed } from './random'

/** In the order of the rail, Ctrl+1…6 and game codes. */
export const GAME_IDS = ['mastermind', 'plus-minus', 'poker', 'uno', 'tic-tac-toe', 'snake'] as const
export type GameId = (typeof GAME_IDS)[number]

export type Seat = number

/** Who sits in a seat when it is not one of the game's computer players. */
export const PERSON = 'person'

/** Words that are chosen once the language is known. */
export type Phrase = (say: Messages) => string

/** The types that one game fills in. All are plain data that survive JSON. */
export interface GameTypes {
  options: Options
  state: unknown
  move: unknown
  view: unknown
  /** Public knowledge only: events drive motion, the log and announcements for every seat. */
  event: unknown
  rejection: { code: string }
}

export interface Setup<Chosen extends Options = Options> {
  options: Chosen
  /** `PERSON` or a computer player's name, by seat. */
  seats: string[]
}

export const RESULTS = ['win', 'loss', 'draw'] as const
export type Result = (typeof RESULTS)[number]

export interface Outcome {
  /** By seat. */
  results: Result[]
  /** By seat, in the game's own unit: guesses, chips, points or fruit. */
  scores: number[]
}

export interface Game<T extends GameTypes = GameTypes> {
  id: GameId
  /** Raised whenever the same seed and moves would no longer give the same game. */
  rulesVersion: number
  fields: Fields<T['options']>
  defaults: Setup<T['options']>
  /** Named sets of option values, such as house rules. */
  presets?: Record<string, Partial<T['options']>>
  /** Names of the computer players, weakest first. Game codes depend on this order. */
  computers: readonly string[]
  seatRange: { min: number; max: number }
  /** Which way a score is better, for games that keep records. */
  bestScore?: 'lowest' | 'highest'
  /** The shape of a move that arrives from disk or another process; `check` judges its legality. */
  moveSchema: GenericSchema<T['move']>

  /** Why options and seats that are each valid cannot go together. */
  checkSetup?(setup: Setup<T['options']>): Phrase | undefined
  start(options: T['options'], seatCount: number, seed: Seed): T['state']
  /** Whose move it is; `undefined` once the game is over. */
  turn(state: T['state']): Seat | undefined
  check(state: T['state'], move: T['move']): T['rejection'] | undefined
  /** Applies a legal move in place, which keeps it fast enough for the Lab. */
  play(state: T['state'], move: T['move']): T['event'][]
  /** Only what that seat may know, sharing nothing mutable with the state. */
  view(state: T['state'], seat: Seat): T['view']
  /** Defined exactly when `turn` is not. */
  outcome(state: T['state']): Outcome | undefined
}

/**
 * A computer player. It gets a view and a random stream of its own, so it cannot peek, and it bounds
 * its work by a count, never a clock. `explain` is given when someone wants to know why.
 */
export type Bot<T extends GameTypes = GameTypes> = (
  view: T['view'],
  random: Random,
  explain?: (reason: Phrase) => void,
) => T['move']
