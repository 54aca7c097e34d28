/** Everything that the table has seen in this game, a number for each deed. */
import type { Seat } from '../../game'

export type PublicRecord = number[]

/** The detail of each is given beside it. */
export const Deed = {
  /** A number of cards, dealt or as a penalty. */
  Took: 0,
  /** A number of cards, for want of a play. */
  Drew: 1,
  /** A card. */
  TurnedUp: 2,
  Laid: 3,
  /** A colour. */
  Named: 4,
  Passed: 5,
  Reshuffled: 6,
} as const
export type Deed = (typeof Deed)[keyof typeof Deed]

export function entry(deed: Deed, seat: Seat, detail = 0): number {
  return (deed << 11) | (seat << 7) | detail
}

export function readRecord(
  record: PublicRecord,
  visit: (deed: Deed, seat: Seat, detail: number) => void,
): void {
  for (const code of record) visit((code >> 11) as Deed, (code >> 7) & 15, code & 127)
}
