/**
 * Five-card draw for two to six, as Showdown (deal, change cards, show) or as fixed-limit poker with
 * blinds. At least one card stays in the draw, and every hand that reaches the showdown is shown.
 */
import type { Game, Outcome } from '@core/contract/game'
import { type Seat, PERSON } from '@core/contract/seats'
import { habits } from '../habits'
import { pokerWords } from '../messages'
import { callCost } from '../betting/round'
import { raiseRefusal } from './betting'
import { canPlayOn, playDraw, playNext, playWager, startMatch } from './flow'
import { legalMoves } from './legal'
import { arranged } from '../model/hand-shape'
import { PokerTable } from '../model/poker-table'
import { drawSchema, moveSchema } from './schemas'
import { copyResult } from './settle'
import { startingChips } from './stakes'
import { BLIND_PACES, MODES, type Move, type Poker, type Rejection, type State, type View } from './types'
import { outcomeOf } from '../betting/net'

function refusal(state: State, move: Move): Rejection['code'] | undefined {
  const { phase, turn } = state
  if (move.kind === 'next') return phase === 'result' ? undefined : 'not-now'
  if (move.kind === 'draw') {
    if (phase !== 'draw') return 'not-now'
    return new PokerTable(state.table).checkChange(state.dealtIn.indexOf(turn), move.cards)
  }
  if (phase !== 'first-round' && phase !== 'second-round') return 'not-now'
  if (move.kind === 'raise') return raiseRefusal(state, turn)
  return move.kind === 'fold' && callCost(state, turn) === 0 ? 'check-is-free' : undefined
}

function view(state: State, seat: Seat): View {
  const player = state.dealtIn.indexOf(seat)
  return {
    options: { ...state.options },
    seats: [...state.seats],
    handNumber: state.handNumber,
    button: state.button,
    phase: state.phase,
    turn: state.turn,
    players: state.players.map((each) => ({ ...each })),
    round: { ...state.round },
    actions: state.actions.map((action) => ({ ...action })),
    result: state.result && copyResult(state.result),
    seat,
    hand: player === -1 ? [] : arranged(state.table.hands[player]),
    dealt: player === -1 ? [] : [...state.dealt[player]],
  }
}

/** The most chips win, and a score is the chips won or lost over the match. */
function outcome({ phase, players, options }: State): Outcome | undefined {
  if (phase !== 'over') return undefined
  return outcomeOf(players.map(({ chips }) => chips - startingChips(options)))
}

export const poker: Game<Poker> = {
  id: 'poker',
  tag: 2,
  rulesVersion: 2,
  fields: {
    mode: { kind: 'choice', values: MODES, tag: 1, absent: 'limit' },
    hands: { kind: 'number', min: 1, max: 100, tag: 2, absent: 10 },
    knockout: { kind: 'switch', tag: 3, absent: true },
    stack: { kind: 'number', min: 10, max: 1000, tag: 4, absent: 200 },
    blinds: { kind: 'choice', values: BLIND_PACES, tag: 5, absent: 'normal' },
  },
  defaults: {
    options: { mode: 'limit', hands: 10, knockout: true, stack: 200, blinds: 'normal' },
    seats: [PERSON, 'novice', 'steady', 'expert'],
  },
  computers: ['novice', 'steady', 'expert'],
  computerTags: { novice: 1, steady: 2, expert: 3 },
  words: pokerWords,
  habits,
  seatRange: { min: 2, max: 6 },
  bestScore: 'highest',
  moveSchema,

  start: startMatch,
  opening: () => [{ kind: 'deal', handNumber: 1, risenTo: null }],
  turn: ({ phase, turn }) => (phase === 'over' ? undefined : turn),
  check(state, move) {
    const code = refusal(state, move)
    return code && { code }
  },
  legal: legalMoves,
  endsRound: ({ kind }) => kind === 'result',
  play(state, move) {
    if (move.kind === 'next') return playNext(state)
    return move.kind === 'draw' ? playDraw(state, move.cards) : playWager(state, move.kind)
  },
  view,
  outcome,

  pacing: {
    intermission: (state) =>
      state.phase === 'result'
        ? {
            next: { kind: 'next' },
            seats: [...state.players.keys()].filter((seat) => canPlayOn(state, seat)),
          }
        : undefined,
    showsCards: (event, seat) => event.kind === 'draw' && event.seat === seat && event.count > 0,
    queries: { odds: { schema: drawSchema, isHelp: false } },
  },
}
