/**
 * Everything that the table has seen in this game, a character for each deed. It is a string because
 * strings cannot change: every view shares it, where a list would be copied for every move.
 */
import type { Seat } from '../../game'

export type PublicRecord = string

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

export function entry(deed: Deed, seat: Seat, detail = 0): PublicRecord {
  return String.fromCharCode((deed << 11) | (seat << 7) | detail)
}

export function readRecord(
  record: PublicRecord,
  visit: (deed: Deed, seat: Seat, detail: number) => void,
): void {
  for (let index = 0; index < record.length; index++) {
    const code = record.charCodeAt(index)
    visit((code >> 11) as Deed, (code >> 7) & 15, code & 127)
  }
}
