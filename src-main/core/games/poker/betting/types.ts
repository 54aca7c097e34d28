/** What betting is in any kind of poker. Each game adds its own structure: how large a raise is, and when one is open. */
import type { Seat } from '@core/contract/seats'

/** `call` with nothing owed is a check, and `raise` with no bet yet is a bet. */
export const WAGERS = ['fold', 'call', 'raise'] as const
export type Wager = (typeof WAGERS)[number]

export interface Bettor {
  chips: number
  /** Put in during this round. */
  bet: number
  /** Put in during this hand, `bet` included. */
  paid: number
  /** `out` is not dealt in. */
  status: 'in' | 'folded' | 'out'
  /** In this round, since the game last gave everyone a fresh say. */
  acted: boolean
}

export interface Betting {
  players: Bettor[]
  button: Seat
  turn: Seat
  round: {
    /** Bets and raises so far. The big blind is one. */
    bets: number
    /** What it takes to stay in. */
    highest: number
  }
}

/** A decision in a betting round. */
export interface Wagered {
  kind: 'wager'
  seat: Seat
  wager: Wager
  /** The round's `bets` before it. */
  facing: number
  /** The chips that it added; a call of 0 is a check. */
  amount: number
  /** The player's bet in this round after it. */
  total: number
  allIn: boolean
}

/** The part of a bet that nobody called. */
export interface Refund {
  kind: 'refund'
  seat: Seat
  amount: number
}

export interface Pot {
  amount: number
  contenders: Seat[]
}

export type WonPot = Pot & { winners: Seat[] }

export type RaiseRefusal = 'not-reopened' | 'too-few-chips' | 'all-in-already'
