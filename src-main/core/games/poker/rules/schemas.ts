/** The shapes of what arrives from disk or from another process. */
import * as v from 'valibot'
import { isCard } from '../cards/card'
import { HAND_SIZE } from '../model/hand-rank'
import { WAGERS } from '../betting/types'

const cards = v.pipe(v.array(v.pipe(v.number(), v.check(isCard))), v.maxLength(HAND_SIZE))
const distinctCards = v.pipe(
  cards,
  v.check((list) => new Set(list).size === list.length),
)

export const moveSchema = v.union([
  v.strictObject({ kind: v.picklist(WAGERS) }),
  v.strictObject({ kind: v.literal('draw'), cards }),
  v.strictObject({ kind: v.literal('next') }),
])

/** A hand, and up to four of its cards. */
export const drawSchema = v.pipe(
  v.strictObject({
    hand: v.pipe(distinctCards, v.length(HAND_SIZE)),
    thrown: v.pipe(distinctCards, v.maxLength(HAND_SIZE - 1)),
  }),
  v.check(({ hand, thrown }) => thrown.every((card) => hand.includes(card))),
)
