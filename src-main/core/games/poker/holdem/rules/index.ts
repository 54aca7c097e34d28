/** No-limit Texas hold'em for two to nine, as a tournament or a cash game. */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { PERSON, type Seat } from '@core/contract/seats'
import { outcomeOf } from '../../betting/net'
import { isCard } from '../../cards/card'
import { habits } from '../habits'
import { holdemWords } from '../messages'
import { betRefusal, isStreet, legalBets } from './betting'
import { asidesOf, readySeats } from './between-hands'
import { play, startMatch } from './flow'
import { copyResult } from './showdown'
import { MOST_HANDS } from './stakes'
import { netOf } from './standings'
import { ANTES, ASIDES, BLIND_PACES, BOARD_SIZES, MODES } from './types'
import type { Holdem, Move, Rejection, State, View } from './types'

const SEATS = { min: 2, max: 9 }
const NEXT = { kind: 'next' } as const

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const cards = v.array(v.pipe(v.number(), v.check(isCard)))

/** Two to nine hands and a board, all from one deck. */
const showdownSchema = v.pipe(
  v.strictObject({
    hands: v.pipe(v.array(v.pipe(cards, v.length(2))), v.minLength(SEATS.min), v.maxLength(SEATS.max)),
    board: v.pipe(
      cards,
      v.check(({ length }) => BOARD_SIZES.includes(length)),
    ),
  }),
  v.check(
    ({ hands, board }) => new Set([...hands.flat(), ...board]).size === 2 * hands.length + board.length,
  ),
)

function refusal(state: State, move: Move): Rejection['code'] | undefined {
  const { phase } = state
  if ('seat' in move)
    return asidesOf(state, move.seat).some(({ kind }) => kind === move.kind) ? undefined : 'not-now'
  if (move.kind === 'next') return phase === 'result' || phase === 'run-out' ? undefined : 'not-now'
  return isStreet(phase) ? betRefusal(state, move) : 'not-now'
}

function view(state: State, seat: Seat): View {
  return {
    options: { ...state.options },
    seats: [...state.seats],
    handNumber: state.handNumber,
    phase: state.phase,
    players: state.players.map((player) => ({ ...player })),
    button: state.button,
    turn: state.turn,
    blindSeats: [...state.blindSeats],
    bigBlind: state.bigBlind,
    isAnteDead: state.isAnteDead,
    round: { ...state.round },
    board: [...state.board],
    actions: state.actions.map((action) => ({ ...action })),
    shown: state.shown.map((hand) => ({ ...hand, cards: [...hand.cards] })),
    result: state.result && copyResult(state.result),
    seat,
    hand: [...(state.hands[seat] ?? [])],
  }
}

export const holdem: Game<Holdem> = {
  id: 'holdem',
  tag: 9,
  variantOf: 'poker',
  rulesVersion: 1,
  fields: {
    mode: { kind: 'choice', values: MODES, tag: 1, absent: 'tournament' },
    stack: { kind: 'number', min: 20, max: 100_000, tag: 2, absent: 1000 },
    blinds: { kind: 'choice', values: BLIND_PACES, tag: 3, absent: 'normal' },
    ante: { kind: 'choice', values: ANTES, tag: 4, absent: 'none' },
    hands: { kind: 'number', min: 1, max: MOST_HANDS, tag: 5, absent: 5000 },
    fresh: { kind: 'switch', tag: 6, absent: false },
    late: { kind: 'number', min: 0, max: SEATS.max - SEATS.min, tag: 7, absent: 0 },
  },
  defaults: {
    options: {
      mode: 'tournament',
      stack: 1000,
      blinds: 'normal',
      ante: 'none',
      hands: MOST_HANDS,
      fresh: false,
      late: 0,
    },
    seats: [PERSON, 'novice', 'steady', 'steady', 'novice', 'steady'],
  },
  checkSetup: ({ options: { late, mode, fresh }, seats }) =>
    late > 0 && (mode !== 'cash' || fresh || seats.length - late < SEATS.min)
      ? (t) => holdemWords(t).badLate
      : undefined,
  computers: ['novice', 'steady', 'expert'],
  computerTags: { novice: 1, steady: 2, expert: 3 },
  words: holdemWords,
  habits,
  seatRange: SEATS,
  bestScore: 'highest',
  handHistoryExtensions: ['phh', 'phhs'],
  moveSchema: v.variant('kind', [
    v.strictObject({ kind: v.picklist(['fold', 'call', 'next']) }),
    v.strictObject({ kind: v.literal('raise'), to: count }),
    v.strictObject({ kind: v.picklist(ASIDES), seat: count }),
  ]) as v.GenericSchema<Move>,

  start: startMatch,
  opening: () => [{ kind: 'deal', handNumber: 1, risenTo: null }],
  turn: ({ phase, turn }) => (phase === 'over' ? undefined : turn),
  check(state, move) {
    const code = refusal(state, move)
    return code && { code }
  },
  legal: (view) => (isStreet(view.phase) ? legalBets(view) : [NEXT]),
  endsRound: ({ kind }) => kind === 'result',
  play,
  view,
  outcome: ({ phase, players }) => (phase === 'over' ? outcomeOf(players.map(netOf)) : undefined),

  pacing: {
    duration: ({ kind }) => (kind === 'fold' ? 0.5 : 1),
    dealersMove: ({ phase }) => (phase === 'run-out' ? NEXT : undefined),
    intermission(state) {
      if (state.phase !== 'result') return undefined
      const ready = readySeats(state)
      // Whoever has just lost their last chip has something to decide.
      const seats = state.players.flatMap(({ status, presence }, seat) =>
        ready.includes(seat) || (status !== 'out' && presence === 'playing') ? seat : [],
      )
      return { next: NEXT, seats, endsMatch: ready.length < SEATS.min }
    },
    asides: asidesOf,
    openSeats: {
      withLateSeat: (options) =>
        options.mode === 'cash' && !options.fresh ? { ...options, late: options.late + 1 } : undefined,
      join: (seat) => ({ kind: 'join', seat }),
      leave: (seat) => ({ kind: 'leave', seat }),
    },
    queries: { equity: { schema: showdownSchema, isHelp: false } },
  },
}
