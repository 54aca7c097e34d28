import type { Seed } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import type { Betting, Bettor, RaiseRefusal, Refund, Wagered, WonPot } from '../../betting/types'
import type { Card } from '../../cards/card'

export const MODES = ['tournament', 'cash'] as const
export const BLIND_PACES = ['slow', 'normal', 'fast'] as const
export const ANTES = ['none', 'everyone', 'big-blind'] as const

export type HoldemOptions = {
  mode: (typeof MODES)[number]
  /** The chips that each player starts with, and in a cash game may top up to. */
  stack: number
  /** How soon they rise in a tournament. */
  blinds: (typeof BLIND_PACES)[number]
  ante: (typeof ANTES)[number]
  /** The most that a cash game lasts. */
  hands: number
  /** Whether every hand of a cash game starts from full stacks, as in the Lab. */
  fresh: boolean
  /** How many of the last seats were added after a cash game began. */
  late: number
}

export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const
export type Street = (typeof STREETS)[number]
/** By street: the cards on the board. */
export const BOARD_SIZES = [0, 3, 4, 5]

/** In `run-out` the hands are face up, and cards are to come. A hand rests on `result`, and the last one on `over`. */
export type Phase = Street | 'run-out' | 'result' | 'over'

export type Bet = { kind: 'fold' | 'call' } | { kind: 'raise'; to: number }

/** What any seat may do between hands. `top-up` also buys in again, and `join` brings a new stack to the table. */
export const ASIDES = ['show', 'top-up', 'sit-out', 'sit-in', 'post', 'join', 'leave'] as const
export interface Aside {
  kind: (typeof ASIDES)[number]
  seat: Seat
}

/** `next` deals the next hand, or the next street of a run-out. */
export type Move = Bet | Aside | { kind: 'next' }

export interface Rejection {
  code: RaiseRefusal | 'not-now' | 'too-small' | 'too-large'
}

export interface Player extends Bettor {
  /** All the chips that they have brought to the table. */
  bought: number
  presence: 'playing' | 'sitting-out' | 'gone'
  /** After missing a hand: whether they wait for the big blind, or will post it. */
  entry: 'waits' | 'posts' | null
  /** The number of the last hand that they were dealt, and their chips as it began. */
  lastHand: number
  began: number
  /** What they had to put into this hand. */
  ante: number
  blind: number
}

export interface Action extends Wagered {
  street: Street
}

export interface ShownHand {
  seat: Seat
  cards: Card[]
}

export interface HandResult {
  /** The main pot, then the side pots. */
  pots: WonPot[]
  /** By seat: chips won less chips put in. */
  net: number[]
  /** The best five cards of each hand that was shown down, the best first. Empty when everyone else folded. */
  ranking: ShownHand[]
  mucked: Seat[]
}

export type HoldemEvent =
  | Action
  | Refund
  /** `risenTo` is the big blind, if it has just gone up. */
  | { kind: 'deal'; handNumber: number; risenTo: number | null }
  | { kind: 'board'; street: Street; cards: Card[] }
  | ({ kind: 'show' } & ShownHand)
  | { kind: 'muck'; seat: Seat }
  | { kind: 'result'; result: HandResult }
  | { kind: 'knocked-out'; seat: Seat; place: number }
  /** `amount` is the chips bought, or on leaving, won. */
  | { kind: Exclude<Aside['kind'], 'show'>; seat: Seat; amount: number }

/** What everyone at the table knows. */
export interface Public extends Betting {
  options: HoldemOptions
  /** Who sits where, as the match names them. */
  seats: string[]
  /** From 1. */
  handNumber: number
  phase: Phase
  players: Player[]
  /** The seats at which the blinds lie. The small one, like the button, may be dead. */
  blindSeats: [small: Seat, big: Seat]
  /** Also the least bet. */
  bigBlind: number
  /** Whether antes are no part of anyone's stake, and so all go to the main pot. */
  isAnteDead: boolean
  /** `raise` is the last full one, and so the least by which the next must go up. */
  round: Betting['round'] & { raise: number }
  board: Card[]
  /** Of this hand. */
  actions: Action[]
  /** In the order in which they were turned up. */
  shown: ShownHand[]
  result: HandResult | null
}

export interface State extends Public {
  seed: Seed
  /** By seat. None for a seat that is not dealt in, or whose cards a hand history does not give. */
  hands: Card[][]
  /** The whole board, of which `board` is the part that has been turned up. */
  runout: Card[]
  /** Only of a hand from a hand history: who showed and who mucked there, whatever they held. */
  script?: { shows: Seat[]; mucks: Seat[] }
}

export interface View extends Public {
  seat: Seat
  hand: Card[]
}

export interface Holdem {
  options: HoldemOptions
  state: State
  move: Move
  view: View
  event: HoldemEvent
  rejection: Rejection
}
