/**
 * The contract between a game and users' bots. What a bot reads and writes is a stable interface of its
 * own, made from a seat's view alone, so the engine is free to pack its data and nothing hidden gets out.
 */
import type { GameTypes } from './game'
import type { Options } from './options'
import type { Random } from './random'

export const PROTOCOL_VERSION = 1

export const BOT_LANGUAGES = ['js', 'ts', 'python'] as const
export type BotLanguage = (typeof BOT_LANGUAGES)[number]

/** A game takes these from the very `.d.ts` that is shipped, so the two cannot drift apart. */
export interface BotTypes {
  options: Options
  view: unknown
  move: unknown
  event: unknown
}

/** What someone who writes a bot starts from: `types.d.ts` and the starters, in a game's `protocol` folder. */
export interface BotKit {
  /** Declares `Options`, `View`, `Move` and `GameEvent`. */
  types: string
  /** Each defines `choose`. Python's is given its loop over the lines of input. */
  starters: Record<BotLanguage, string>
}

export interface BotProtocol<
  T extends GameTypes & { options: B['options'] } = GameTypes,
  B extends BotTypes = BotTypes,
> {
  view(view: T['view']): B['view']
  /** `undefined` for an event that means nothing to a bot. */
  event(event: T['event']): B['event'] | undefined
  writeMove(move: T['move']): B['move']
  /** `undefined` if the answer has not the shape of a move. */
  readMove(answer: unknown): T['move'] | undefined
  /** The move to make for the bot, where there is nothing for it to decide. */
  routine?(view: T['view'], random: Random): T['move'] | undefined
  /** For a game whose move is a row of steps, of which a bot chooses one at a time. */
  steps?: {
    /** The view after the last of the steps `taken`; `undefined` if that one ends the move. */
    after(view: T['view'], taken: readonly T['move'][]): T['view'] | undefined
    join(taken: readonly T['move'][]): T['move']
  }
  /** After this many moves in a row with no event, a game that could go on for ever is given up. */
  patience?: number
  /** Options for the check of a bot, where the game's own would make it long. */
  brief?: Partial<T['options']>
}
