/** The contract between a game and everything else, in three parts: what it is, its rules, and how a table paces it. */
import type { GenericSchema } from 'valibot'
import type { Habits } from './habits'
import type { Fields, Options } from './options'
import type { Seed } from './random'
import type { Player, Seat } from './seats'
import type { GameMessages, Words, Phrase } from './words'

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
  /** By seat. */
  seats: Player[]
}

/** Everything that decides how a game starts and goes on. */
export interface Deal<Chosen extends Options = Options> extends Setup<Chosen> {
  seed: Seed
  rulesVersion: number
}

export const RESULTS = ['win', 'loss', 'draw'] as const
export type Result = (typeof RESULTS)[number]

export interface Outcome {
  /** By seat. */
  results: Result[]
  /** By seat, in the game's own unit: guesses, chips, points or fruit. */
  scores: number[]
}

/** What a game is, whatever the position. */
export interface GameInfo<T extends GameTypes = GameTypes> {
  /** Its key in the registry, and its name in stored matches and on the command line. */
  id: string
  /** Its number in game codes. Like every tag, it is never changed or used again. */
  tag: number
  /** The id of the game whose place in the rail it shares. */
  variantOf?: string
  words: Words<GameMessages>

  fields: Fields<T['options']>
  defaults: Setup<T['options']>
  /** Named sets of option values, such as house rules. */
  presets?: Record<string, Partial<T['options']>>
  /** The options that are settings too, and so are shared with `params.properties` and other games. */
  settings?: readonly (keyof T['options'] & string)[]
  /** For those of them that it keeps apart from other games: the name of its own setting. */
  ownSettings?: Partial<Record<keyof T['options'] & string, string>>
  /** The options that count for nothing as these stand, and the one whose value makes it so. */
  overruled?(options: T['options']): { names: readonly string[]; by: string } | undefined
  /** Why options and seats that are each valid cannot go together. */
  checkSetup?(setup: Setup<T['options']>): Phrase | undefined

  seatRange: { min: number; max: number }
  /** Names of the computer players, weakest first. */
  computers: readonly string[]
  /** Each one's number in game codes, from 1. */
  computerTags: Record<string, number>

  /** Which way a score is better, for games that keep records. */
  bestScore?: 'lowest' | 'highest'
  /**
   * For a set-up that is played for a score and cannot be lost, whatever its outcome's `results` say: the seat
   * whose score is the player's. The higher, the better.
   */
  scoringSeat?(setup: Setup<T['options']>): Seat | undefined
  habits?: Habits<T['event']>
  /** How the names of its logs end, if it has a text format of its own. */
  logExtensions?: readonly string[]
  /** The same for its hand histories. */
  handHistoryExtensions?: readonly string[]
}

export interface Rules<T extends GameTypes = GameTypes> {
  /** Raised whenever the same deal and moves would give another game. `start` still takes every earlier one. */
  rulesVersion: number
  /** The shape of a move that arrives from disk or another process; `check` judges its legality. */
  moveSchema: GenericSchema<T['move']>
  start(deal: Deal<T['options']>): T['state']
  /** The events of the deal itself, which no move gave, from the state at the start. */
  opening?(state: T['state']): T['event'][]
  /** Whose move it is; `undefined` once the game is over. */
  turn(state: T['state']): Seat | undefined
  check(state: T['state'], move: T['move']): T['rejection'] | undefined
  /** The moves open to the seat whose turn it is, one for each different effect, or of a bet the usual sizes. Left out where any code will do. */
  legal?(view: T['view']): T['move'][]
  /**
   * Applies a legal move in place, which keeps it fast enough for the Lab, and gives its events. A game may add
   * them to `earlier` and give that list back, which spares a simulation a new one at every move.
   */
  play(state: T['state'], move: T['move'], earlier?: T['event'][]): T['event'][]
  /** Only what that seat, or a `SPECTATOR`, may know, sharing nothing mutable with the state. */
  view(state: T['state'], seat: Seat): T['view']
  /** The same without the copying, for a game in which that would halve a simulation's speed. It holds for one move. */
  uncopiedView?(state: T['state'], seat: Seat): T['view']
  /** Defined exactly when `turn` is not. */
  outcome(state: T['state']): Outcome | undefined
  /** In a match of several hands or rounds: whether an event ends one, which can then be reviewed. */
  endsRound?(event: T['event']): boolean
}

/** How a table presents the rules' turns to people. None of it changes what a match stores. */
export interface Pacing<T extends GameTypes = GameTypes> {
  /** True where nothing is hidden, so that people at one keyboard need no curtain. */
  isOpen?: boolean
  /** True where the board acts out a computer's move in its own time, and no move can be taken back. */
  realTime?: boolean
  /** How many turns' time a computer's move should seem to take; 1 by default. */
  duration?(move: T['move']): number
  /** Where a seat is asked only so that asking gives nothing away: its one answer, which the table gives for it. */
  forcedMove?(state: T['state']): T['move'] | undefined
  /** Where seats move at once: whether this move stays secret until another's is made, and so is not acted out. */
  sealsMove?(state: T['state']): boolean
  /**
   * Where the turn is a chance that seats are asked about one by one: the move that lets it go, and the seat, if any,
   * that can end it for all by making a call that it missed.
   */
  chance?(state: T['state']): { pass: T['move']; lateCaller?: Seat } | undefined
  /** A move that nobody chooses, such as turning up a card, which the table makes once all have had time to look. */
  dealersMove?(state: T['state']): T['move'] | undefined
  /**
   * Between two hands or games: the move that goes on, and the seats that are waited for. Where that move would end the
   * match for want of players, it needs the word of everyone who is there.
   */
  intermission?(state: T['state']): { next: T['move']; seats: Seat[]; endsMatch?: boolean } | undefined
  /** What a seat may do in an intermission, such as buy chips. Each names that seat, and is made in the dealer's name. */
  asides?(state: T['state'], seat: Seat): T['move'][]
  /** For a match that people may join and leave as it goes, by these asides. */
  openSeats?: {
    /** The options under which the same moves give the same match, with one more seat that is empty so far. */
    withLateSeat(options: T['options']): T['options'] | undefined
    join(seat: Seat): T['move']
    leave(seat: Seat): T['move']
  }
  /** Whether an event gives a seat cards that it has not seen. */
  showsCards?(event: T['event'], seat: Seat): boolean
  /** The shape of what a player may pencil in beside the board. It is saved, and is no move. */
  notesSchema?: GenericSchema
  /** The questions that its board may put to its engine, by name. One that is help is refused where hints are off. */
  queries?: Record<string, { schema: GenericSchema; isHelp: boolean }>
}

export interface Game<T extends GameTypes = GameTypes> extends GameInfo<T>, Rules<T> {
  pacing: Pacing<T>
}

/** A deal under the game's latest rules. */
export function newDeal<Chosen extends Options>(
  { rulesVersion }: Pick<Rules, 'rulesVersion'>,
  { options, seats }: Setup<Chosen>,
  seed: Seed,
): Deal<Chosen> {
  return { options: { ...options }, seats: [...seats], seed, rulesVersion }
}

export function strongestOf({ computers }: Pick<Game, 'computers'>): Player {
  return computers[computers.length - 1]
}
