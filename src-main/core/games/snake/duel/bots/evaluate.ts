/** What a position is worth to one snake, at the end of a search. A segment is 100. */
import type { Seat } from '@core/contract/seats'
import { rivalOf, type Round } from '../round'
import { territoryOf } from './territory'

const FOR_A_SEGMENT = 100
/** A lead in length wins a meeting of heads. Beyond this many segments, more adds less. */
const AMPLE_LEAD = 3
const FOR_A_SPARE_SEGMENT = 80
const FOR_BEING_LONGER = 20
const FOR_ALL_THE_ROOM = 40
const FOR_DOUBLE_THE_ROOM = 15
const SHUT_IN = { own: 600, rival: 200 }
/**
 * In segments: a fruit that this snake or its rival will get to first; the next, to a snake with all of the room; and
 * one that is guarded, which is worth more than one eaten, as no other can come.
 */
const PROMISE = { own: 0.65, rival: 0.75, next: 0.6, guarded: 1.3 }
/** The part of a fruit that is lost over a walk from corner to corner. Without it, eating could always wait. */
const STALENESS = 0.6

export interface Aim {
  seat: Seat
  /** It is ahead, and playing out the last steps of the round. */
  isGuarding: boolean
}

/** `taken` steps have been looked ahead. `ate` is the one on which this snake ate, or minus the other's, or 0. */
export function evaluate(round: Round, { seat, isGuarding }: Aim, taken: number, ate: number): number {
  const { room, fruit } = territoryOf(round)
  const rival = rivalOf(seat)
  const [own, other] = [round.bodies[seat].length, round.bodies[rival].length]
  const share = (room[seat] - room[rival]) / (room[seat] + room[rival] + 2)
  const perStep = STALENESS / (round.width + round.height)
  let promise = round.fruit === null ? PROMISE.next * share : 0
  if (fruit) {
    const freshness = 1 - perStep * (taken + fruit.steps)
    if (fruit.seat === rival) promise = -PROMISE.rival * freshness
    else promise = isGuarding ? PROMISE.guarded : PROMISE.own * freshness
  }
  const lead = own - other + promise - perStep * ate
  const useful = Math.min(lead, AMPLE_LEAD)
  return (
    FOR_A_SEGMENT * useful +
    FOR_A_SPARE_SEGMENT * (lead - useful) +
    FOR_BEING_LONGER * Math.sign(own - other) +
    FOR_ALL_THE_ROOM * share +
    FOR_DOUBLE_THE_ROOM * Math.log2((room[seat] + 1) / (room[rival] + 1)) -
    SHUT_IN.own * Math.max(0, 1 - room[seat] / own) +
    SHUT_IN.rival * Math.max(0, 1 - room[rival] / other)
  )
}
