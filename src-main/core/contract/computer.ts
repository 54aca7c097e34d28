import type { GameTypes } from './game'
import type { Random } from './random'
import type { Phrase } from './words'

/**
 * A computer player. It gets a view and a random stream of its own, so it cannot peek, and it bounds
 * its work by a count, never a clock. `explain` is given when someone wants to know why.
 */
export type Computer<T extends GameTypes = GameTypes> = (
  view: T['view'],
  random: Random,
  explain?: (reason: Phrase) => void,
) => T['move']
