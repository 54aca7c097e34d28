/** A rank of `23456789TJQKA` and a suit of `cdhs`: `"Ah"`, `"Td"`. */
export type Card = string

export type Phase = 'preflop' | 'flop' | 'turn' | 'river'

export type Options = {
  mode: 'tournament' | 'cash'
  /** The chips that each player starts with. */
  stack: number
  /** In a tournament they rise every 20, 10 or 5 hands. */
  blinds: 'slow' | 'normal' | 'fast'
  /** A tenth of the big blind from everyone, or a whole one from the big blind. */
  ante: 'none' | 'everyone' | 'big-blind'
  /** The most that a cash game lasts. */
  hands: number
  /** Whether every hand starts from full stacks, as in the Lab. */
  fresh: boolean
  /** How many of the last seats were added after a cash game began. */
  late: number
}

export interface Player {
  chips: number
  /** Put in during this round. */
  bet: number
  /** Put in during this hand, `bet` and any ante included. */
  paid: number
  /** `out` is not dealt in. Someone who is `in` with no chips is all in. */
  status: 'in' | 'folded' | 'out'
}

export interface Action {
  seat: number
  /** `call` with nothing to pay is a check, and `raise` with no bet yet is a bet. */
  kind: 'fold' | 'call' | 'raise'
  phase: Phase
  /** The chips that it added. */
  amount: number
}

export interface View {
  /** Yours. Seats count from 0. */
  seat: number
  button: number
  /** From 1. */
  handNumber: number
  phase: Phase
  hand: Card[]
  board: Card[]
  bigBlind: number
  /** All that was put in during this hand, the bets of this round included. */
  pot: number
  toCall: number
  /** Totals for this round; `null` if you may not raise. */
  minRaise: number | null
  maxRaise: number | null
  /** By seat. */
  players: Player[]
  /** The betting of this hand, without the blinds. */
  actions: Action[]
}

/** `to` is any whole number from `minRaise` to `maxRaise`, whether `legal` lists it or not. */
export type Move = { kind: 'fold' | 'call' } | { kind: 'raise'; to: number }

export type GameEvent =
  | { type: 'dealt'; handNumber: number }
  | ({ type: 'wagered' } & Action)
  /** The new cards of the board. */
  | { type: 'board'; phase: Phase; cards: Card[] }
  /** The part of a bet that nobody called. */
  | { type: 'refunded'; seat: number; amount: number }
  | { type: 'showed'; seat: number; cards: Card[] }
  | { type: 'mucked'; seat: number }
  /** `net` is by seat: chips won less chips put in. */
  | { type: 'settled'; net: number[] }
