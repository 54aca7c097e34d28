/** One round of a duel: two snakes on a board, and what a step of both does. A round is never changed in place. */
import type { Seat } from '@core/contract/seats'
import { DIRECTIONS, neighbour, OPPOSITE, WALL, type Cell, type Direction, type Grid } from '../rules/grid'

export const SEATS = [0, 1] as const
/** After so many steps the longer snake wins, so that two careful ones do not circle for ever. */
export const ROUND_STEPS = 1000
const FIRST_LENGTH = 3

/** What a snake ran into: the wall, itself, the other's body, or the other's head. */
export type Crash = 'wall' | 'body' | 'rival' | 'head'

export interface RoundEnding {
  winner: Seat | null
  /** By seat. With none, the time or the room ran out. */
  crashes: (Crash | null)[]
}

export interface Round extends Grid {
  /** By seat, head first. */
  bodies: Cell[][]
  /** By seat. After a crash, the ways that they were trying to go. */
  headings: Direction[]
  /** `null` from when one is eaten until the next is placed. */
  fruit: Cell | null
  steps: number
  ending: RoundEnding | null
}

export const rivalOf = (seat: Seat): Seat => 1 - seat

/** The first seat starts on the right, where its arrows are. A half turn of the board gives the other's place. */
export function newRound({ width, height, wrap }: Grid): Round {
  const tail = Math.floor(height / 3) * width + 1
  const left = Array.from({ length: FIRST_LENGTH }, (_, back) => tail + FIRST_LENGTH - 1 - back)
  const right = left.map((cell) => width * height - 1 - cell)
  return {
    width,
    height,
    wrap,
    bodies: [right, left],
    headings: ['L', 'R'],
    fruit: null,
    steps: 0,
    ending: null,
  }
}

export function copyRound(round: Round): Round {
  const { bodies, headings, ending } = round
  return {
    ...round,
    bodies: bodies.map((body) => [...body]),
    headings: [...headings],
    ending: ending && { winner: ending.winner, crashes: [...ending.crashes] },
  }
}

export function waysOf({ headings }: Round, seat: Seat): Direction[] {
  return DIRECTIONS.filter((way) => way !== OPPOSITE[headings[seat]])
}

/** Whether a body will still be in a cell after a step. Its tail stays put only if it eats. */
function stillHolds(body: readonly Cell[], cell: Cell, eats: boolean): boolean {
  const place = body.indexOf(cell)
  return place >= 0 && (eats || place < body.length - 1)
}

/** Whether a step is a crash even if the other snake's head keeps away. */
export function isBlocked(round: Round, seat: Seat, way: Direction): boolean {
  const cell = neighbour(round, round.bodies[seat][0], way)
  return cell === WALL || stillHolds(round.bodies[0], cell, false) || stillHolds(round.bodies[1], cell, false)
}

function crashOf({ bodies, fruit }: Round, heads: readonly Cell[], seat: Seat): Crash | null {
  const [own, other] = [bodies[seat], bodies[rivalOf(seat)]]
  const [head, otherHead] = [heads[seat], heads[rivalOf(seat)]]
  if (head === WALL) return 'wall'
  if (stillHolds(own, head, false)) return 'body'
  const swaps = head === other[0] && otherHead === own[0]
  if (!swaps && stillHolds(other, head, otherHead === fruit)) return 'rival'
  return (swaps || head === otherHead) && own.length <= other.length ? 'head' : null
}

function longerOf([one, other]: readonly Cell[][]): Seat | null {
  return one.length === other.length ? null : Number(other.length > one.length)
}

function bodyAfter(body: readonly Cell[], head: Cell, eats: boolean): Cell[] {
  const after = Array<Cell>(body.length + Number(eats))
  after[0] = head
  for (let place = 1; place < after.length; place++) after[place] = body[place - 1]
  return after
}

/**
 * Both step at once. After a crash both lie where they were, so that it can be seen what happened. A search calls
 * this thousands of times a step, so it is written out for the two seats.
 */
export function roundAfter(round: Round, ways: Direction[]): Round {
  const { width, height, wrap, bodies: before } = round
  const heads = [neighbour(round, before[0][0], ways[0]), neighbour(round, before[1][0], ways[1])]
  const crashes = [crashOf(round, heads, 0), crashOf(round, heads, 1)]
  const steps = round.steps + 1
  if (crashes[0] || crashes[1]) {
    const ending = { winner: crashes[0] && crashes[1] ? null : crashes.indexOf(null), crashes }
    return { width, height, wrap, bodies: before, headings: ways, fruit: round.fruit, steps, ending }
  }
  const bodies = [
    bodyAfter(before[0], heads[0], heads[0] === round.fruit),
    bodyAfter(before[1], heads[1], heads[1] === round.fruit),
  ]
  const fruit = heads[0] === round.fruit || heads[1] === round.fruit ? null : round.fruit
  const isSpent = steps === ROUND_STEPS || bodies[0].length + bodies[1].length === width * height
  const ending = isSpent ? { winner: longerOf(bodies), crashes } : null
  return { width, height, wrap, bodies, headings: ways, fruit, steps, ending }
}

/** The same, from one seat's side. */
export function roundAfterOwn(round: Round, seat: Seat, own: Direction, other: Direction): Round {
  return roundAfter(round, seat === 0 ? [own, other] : [other, own])
}
