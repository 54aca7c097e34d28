/** Hand histories: the file that is open in the window, and exports. The page never names a path. */
import * as v from 'valibot'
import { matchSchema, wholeNumber, type Match } from '@core/match/match'
import { nameText } from '@core/match/people'
import type { Review } from '@core/review/review'

/** `index` counts from 0. With a `player`, the hand is seen from their seat. */
const handSchema = v.strictObject({ index: wholeNumber, player: v.optional(nameText) })
export type HandChoice = v.InferOutput<typeof handSchema>

export interface ViewedHand {
  match: Match
  /** Of the hands in the file. */
  count: number
  /** Those whose cards are known, and so can be reviewed. */
  players: string[]
  /** How many chips stand for one unit of the file's amounts. */
  scale: number
}

export const HAND_REQUESTS = {
  'hands:view': handSchema,
  'hands:review': handSchema,
  /** Of a match that is over, or of the table with this key. */
  'hands:export': v.strictObject({
    source: v.union([wholeNumber, matchSchema]),
    seat: v.pipe(v.number(), v.integer()),
  }),
}

export interface HandAnswers {
  'hands:view': ViewedHand
  'hands:review': Review
}
