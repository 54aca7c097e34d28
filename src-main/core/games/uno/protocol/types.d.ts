export type Colour = 'red' | 'yellow' | 'green' | 'blue'

export type CardSymbol =
  | '0'
  | '1'
  | '2'
  | '3'
  | '4'
  | '5'
  | '6'
  | '7'
  | '8'
  | '9'
  | 'skip'
  | 'reverse'
  | 'draw-two'
  | 'wild'
  | 'wild-four'

export interface Card {
  colour: Colour | 'black'
  symbol: CardSymbol
}

export type Options = {
  match: 'one-game' | 'to-500'
  /** Whether cards of one symbol may go down together. */
  multiCard: boolean
  /** The most cards drawn in a turn; 0 means until one fits. */
  drawLimit: number
  mustPlay: boolean
  stacking: boolean
  challenge: boolean
  /** Whether a black card may be the last one played. */
  blackLast: boolean
  reverseSkips: boolean
  callUno: boolean
  firstCard: 'dealer' | 'standard'
  finish: 'first' | 'one-left' | 'everyone'
  /** Whether the last player plays on alone, as in the Lab. */
  soloEnding: boolean
  /** Whether a 7 swaps two hands, and a 0 passes every hand on. */
  sevenZero: boolean
  jumpIn: boolean
  mixedStacking: boolean
  /** Whether a missed call has to be caught. */
  catching: boolean
  partners: boolean
  handSize: number
  /** The points that win a `to-500` match. */
  target: number
}

export interface View {
  /** Yours. Seats count from 0. */
  seat: number
  /**
   * `drawn`: you drew a card that fits. `threat`: you face a penalty. `naming`: the first card is a wild.
   * `chance`: you may jump in or catch a missed call. `swapping`: you played a 7, and choose a hand.
   */
  phase: 'turn' | 'drawn' | 'threat' | 'naming' | 'chance' | 'swapping'
  /** Oldest first, so a card just drawn is the last. */
  hand: Card[]
  top: Card
  /** The colour to match: the top card's, or the one named. `black` only until one is named. */
  colour: Colour | 'black'
  /** By seat: the cards held, 0 once out. */
  counts: number[]
  /** 1 is towards higher seats, -1 towards lower. */
  direction: number
  /** The seat after yours that still holds cards. */
  next: number
  /** The cards that you are threatened with, or 0. */
  threat: number
  /** The seat that made the threat. */
  attacker: number | null
  /** By seat: the colours and symbols that they last passed on, until their next draw. */
  lacks: (Colour | 'black' | CardSymbol)[][]
  /** By seat, over a match. */
  points: number[]
  partner: number | null
  /** The hands that you have given away in this game, one for each `swapped` or `rotated` that took yours. */
  given: Card[][]
  /** The hand that you have just challenged. */
  shown: { seat: number; hand: Card[] } | null
}

export type Move =
  /**
   * The first card must match and the last ends on top. `colour` is the colour to match afterwards, which
   * is a choice only with a black card. "Uno" is called for you.
   */
  | { kind: 'play'; cards: Card[]; colour: Colour }
  /** Under a threat, this takes the penalty. */
  | { kind: 'draw' }
  /** Keeps a card just drawn. */
  | { kind: 'keep' }
  | { kind: 'challenge' }
  | { kind: 'name'; colour: Colour }
  /** At a chance: plays the very card on top, catches a missed call, or lets it go. */
  | { kind: 'jump' | 'catch' | 'wait' }
  | { kind: 'swap'; seat: number }

export type Play = Extract<Move, { kind: 'play' }>

export type GameEvent =
  /** A game starts, with these cards turned up. */
  | { type: 'dealt'; seat: number; cards: Card[] }
  | { type: 'named'; seat: number; colour: Colour }
  | { type: 'drew'; seat: number; count: number }
  /** `drawn` cards were drawn in this turn, and `left` are still held. */
  | {
      type: 'played'
      seat: number
      cards: Card[]
      colour: Colour
      drawn: number
      left: number
      jumped?: true
      uncalled?: true
    }
  | { type: 'caught'; seat: number; victim: number }
  | { type: 'swapped'; seat: number; other: number }
  | { type: 'rotated'; seat: number; direction: number }
  | { type: 'passed'; seat: number; drawn: number }
  | { type: 'skipped'; seat: number }
  | { type: 'reversed'; direction: number }
  | { type: 'threatened'; seat: number; count: number }
  | { type: 'challenged'; seat: number; bluffed: boolean }
  | {
      type: 'penalised'
      seat: number
      count: number
      cause: 'draw-two' | 'wild-four' | 'lost-challenge' | 'bluff' | 'no-call' | 'caught'
    }
  /** The discards, but for the top one, went back into the pile. */
  | { type: 'reshuffled' }
  | { type: 'went-out'; seat: number; placing: number }
  | { type: 'won'; seat: number; points: number; placings: number[] }
  | { type: 'unfinished' }
