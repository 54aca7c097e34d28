import type { Seed } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import type { Card } from '../cards/card'
import type { ChangeRefusal, TableState } from '../model/poker-table'
import type {
  Bettor,
  RaiseRefusal as AnyRaiseRefusal,
  Refund,
  Wager,
  Wagered,
  WonPot,
} from '../betting/types'

export const MODES = ['showdown', 'limit'] as const
export const BLIND_PACES = ['fixed', 'slow', 'normal', 'fast'] as const

export type PokerOptions = {
  mode: (typeof MODES)[number]
  /** The length of a match, unless it is a knockout. */
  hands: number
  /** In Limit draw, play on until one player has all the chips, or no human has any. */
  knockout: boolean
  /** The chips that each player starts Limit draw with. */
  stack: number
  /** How soon they double. */
  blinds: (typeof BLIND_PACES)[number]
}

/** A draw names the cards thrown. `next` deals the next hand. */
export type Move = { kind: Wager } | { kind: 'draw'; cards: Card[] } | { kind: 'next' }

export type RaiseRefusal = 'capped' | AnyRaiseRefusal

export interface Rejection {
  code: ChangeRefusal | RaiseRefusal | 'not-now' | 'check-is-free'
}

/** A hand rests on `result` until the next is asked for; the last hand rests on `over`. */
export type Phase = 'first-round' | 'draw' | 'second-round' | 'result' | 'over'

/** In Showdown, `chips` is the running score. */
export interface Player extends Bettor {
  /** The number of the last hand that they were dealt. */
  lastHand: number
  /** The bets that they called in earlier hands, since they last folded or raised: what anyone could remember. */
  callsRunning: number
  /** How many cards were changed; `null` before the player's draw. */
  drew: number | null
}

export interface Round {
  /** Full bets and raises so far. The big blind is one. */
  bets: number
  /** The size of the last of them, from which the next is counted. */
  level: number
  /** What it takes to stay in: more than `level` after a short all-in. */
  highest: number
}

export interface Action extends Wagered {
  afterDraw: boolean
}

export interface ShownHand {
  seat: Seat
  cards: Card[]
  /** From 1; hands that tie share a place. */
  place: number
}

export interface HandResult {
  /** Best first. Empty when everyone else folded. */
  shown: ShownHand[]
  /** The main pot, then the side pots. Showdown has none. */
  pots: WonPot[]
  /** By seat: chips won less chips put in. */
  net: number[]
}

export type PokerEvent =
  | Action
  /** `risenTo` is the big blind, if it has just gone up. */
  | { kind: 'deal'; handNumber: number; risenTo: number | null }
  | { kind: 'draw'; seat: Seat; count: number }
  | Refund
  | { kind: 'result'; result: HandResult }

/** What everyone at the table knows. */
export interface Public {
  options: PokerOptions
  /** Who sits where, as the match names them. */
  seats: string[]
  /** From 1. */
  handNumber: number
  button: Seat
  phase: Phase
  turn: Seat
  players: Player[]
  round: Round
  /** Of this hand. */
  actions: Action[]
  result: HandResult | null
}

export interface State extends Public {
  seed: Seed
  rulesVersion: number
  /** The seat of each of the table's players: seats that are out are dealt nothing. */
  dealtIn: Seat[]
  table: TableState
  /** The table's hands before the draw. */
  dealt: Card[][]
}

export interface View extends Public {
  seat: Seat
  /** Pairs together, the best first. */
  hand: Card[]
  /** The hand before the draw. */
  dealt: Card[]
}

export interface Poker {
  options: PokerOptions
  state: State
  move: Move
  view: View
  event: PokerEvent
  rejection: Rejection
}
