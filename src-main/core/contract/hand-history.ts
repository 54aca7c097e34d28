/** The contract for a card game with an open format of hand histories, which give the cards where a match gives a seed. */
import type { Deal, GameTypes } from './game'
import type { Seat } from './seats'

/** One hand of a file, which the rules have played through. Every seat is a guest's. */
export interface RecordedHand<T extends GameTypes = GameTypes> {
  /** What the file calls it. */
  id: string
  deal: Deal<T['options']>
  position: T['state']
  moves: T['move'][]
  /** How many of them the players chose. */
  decisions: number
  /** By seat, where the file gives them. */
  names: string[] | undefined
  /** The seats whose cards it gives. */
  known: Seat[]
  /** How many chips stand for one unit of the file's amounts, which may have decimals. */
  scale: number
  /** By seat, in the file's units: where the hand leaves them. */
  stacks: number[]
}

export interface HandHistoryFormat<T extends GameTypes = GameTypes> {
  /** Whether a file that starts with this line may be one. */
  recognises(firstLine: string): boolean
  /** A function for each hand, which plays it through. All throw a `Refusal` that names the hand and the cause. */
  read(text: string): (() => RecordedHand<T>)[]
  /** The finished hands of a match, with only the cards that `seat` saw. */
  write(deal: Deal<T['options']>, moves: readonly T['move'][], seat: Seat, names: readonly string[]): string
}
