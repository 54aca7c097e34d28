import type { Fields } from '../../options'

const FIRST_CARDS = ['dealer', 'standard'] as const
const FINISHES = ['first', 'one-left', 'everyone'] as const
const MATCHES = ['one-game', 'to-500'] as const

export const MATCH_POINTS = 500

type Switches = {
  multiCard: boolean
  /** The most cards drawn in a turn; 0 means until one fits. */
  drawLimit: number
  mustPlay: boolean
  stacking: boolean
  challenge: boolean
  blackLast: boolean
  reverseSkips: boolean
  callUno: boolean
  firstCard: (typeof FIRST_CARDS)[number]
  finish: (typeof FINISHES)[number]
}

export type UnoOptions = Switches & {
  match: (typeof MATCHES)[number]
  /** Whether the last player plays on alone, as logs and statistics need. Never offered at the table. */
  soloEnding: boolean
}

export const FIELDS: Fields<UnoOptions> = {
  match: { kind: 'choice', values: MATCHES },
  multiCard: { kind: 'switch' },
  drawLimit: { kind: 'number', min: 0, max: 10 },
  mustPlay: { kind: 'switch' },
  stacking: { kind: 'switch' },
  challenge: { kind: 'switch' },
  blackLast: { kind: 'switch' },
  reverseSkips: { kind: 'switch' },
  callUno: { kind: 'switch' },
  firstCard: { kind: 'choice', values: FIRST_CARDS },
  finish: { kind: 'choice', values: FINISHES },
  soloEnding: { kind: 'switch' },
}

export const HOUSE: Switches = {
  multiCard: true,
  drawLimit: 3,
  mustPlay: true,
  stacking: false,
  challenge: false,
  blackLast: false,
  reverseSkips: false,
  callUno: false,
  firstCard: 'dealer',
  finish: 'everyone',
}

export const STANDARD: Switches = {
  multiCard: false,
  drawLimit: 1,
  mustPlay: false,
  stacking: false,
  challenge: true,
  blackLast: true,
  reverseSkips: true,
  callUno: true,
  firstCard: 'standard',
  finish: 'first',
}

export const AT_THE_TABLE = { match: 'one-game', soloEnding: false } as const
export const AS_LOGGED = { match: 'one-game', soloEnding: true } as const
