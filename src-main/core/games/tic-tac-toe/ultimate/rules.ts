/** Ultimate tic-tac-toe: the cell that you take sends your opponent to that board. */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { PERSON, type Seat } from '@core/contract/seats'
import { CELLS, holds } from '../grid'
import { FIRST, outcomeFor, starterOf, type First } from '../sides'
import { ultimateWords } from './messages'
import {
  boardOf,
  boardWinner,
  cellOf,
  copyOf,
  emptyPosition,
  firstOf,
  freeIn,
  legalSquares,
  mark,
  squareAt,
  winnerOf,
  type Board,
  type Position,
  type Square,
} from './position'

export const COMPUTERS = ['a', 'tactical', 'planner', 'expert'] as const

/** Nothing is hidden, so this is the view too. */
export interface State {
  starter: Seat
  position: Position
  last: Square | null
}

export interface Ultimate {
  options: { first: First }
  state: State
  move: Square
  view: State & { seat: Seat }
  /** `closes` says what the move made of its board. */
  event: { seat: Seat; square: Square; closes?: 'won' | 'full' }
  rejection: { code: 'over' | 'noSuchCell' | 'taken' } | { code: 'closed' | 'sentElsewhere'; board: Board }
}

export const ultimate: Game<Ultimate> = {
  id: 'ultimate',
  tag: 7,
  variantOf: 'tic-tac-toe',
  rulesVersion: 1,
  fields: { first: FIRST },
  defaults: { options: { first: 'x' }, seats: [PERSON, 'tactical'] },
  computers: COMPUTERS,
  computerTags: { a: 1, tactical: 2, expert: 3, planner: 4 },
  words: ultimateWords,
  pacing: { isOpen: true },
  seatRange: { min: 2, max: 2 },
  moveSchema: v.pipe(v.number(), v.integer()),

  start({ options }) {
    const starter = starterOf(options.first)
    return { starter, position: emptyPosition(starter), last: null }
  },

  turn: ({ position }) => (position.playable === 0 ? undefined : position.mover),

  check({ position }, square) {
    const [board, cell] = [boardOf(square), cellOf(square)]
    if (position.playable === 0) return { code: 'over' }
    // Far beyond the last square, `boardOf` wraps round.
    if (square !== squareAt(board, cell) || !CELLS.includes(board) || !CELLS.includes(cell))
      return { code: 'noSuchCell' }
    if (!holds(position.open, board)) return { code: 'closed', board }
    if (!holds(position.playable, board)) return { code: 'sentElsewhere', board: firstOf(position.playable) }
    return holds(freeIn(position, board), cell) ? undefined : { code: 'taken' }
  },

  legal: ({ position }) => legalSquares(position),

  play(state, square) {
    const { position } = state
    const [seat, board] = [position.mover, boardOf(square)]
    mark(position, board, cellOf(square))
    state.last = square
    if (holds(position.open, board)) return [{ seat, square }]
    return [{ seat, square, closes: boardWinner(position, board) === seat ? 'won' : 'full' }]
  },

  view: ({ starter, position, last }, seat) => ({ starter, position: copyOf(position), last, seat }),
  outcome: ({ position }) => (position.playable === 0 ? outcomeFor(winnerOf(position)) : undefined),
}
