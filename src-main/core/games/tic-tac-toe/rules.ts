/** Tic-tac-toe on three by three: plain, misère, or with marks that vanish. */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { type Seat, PERSON } from '@core/contract/seats'
import { CELLS, completeLines, holds, type Cell } from './grid'
import { ticTacToeWords } from './messages'
import { freeCells, resultOf, sidesOf, standing, vanishingCell, VARIANTS, type Variant } from './position'
import { FIRST, outcomeFor, starterOf, type First } from './sides'

export const COMPUTERS = ['a', 'b', 'c', 'tactical', 'perfect'] as const

/** Nothing is hidden, so this is the view too. */
export interface State {
  variant: Variant
  starter: Seat
  /** In the order played. */
  moves: Cell[]
}

export interface TicTacToe {
  options: { first: First; variant: Variant }
  state: State
  move: Cell
  view: State & { seat: Seat }
  event: { seat: Seat; cell: Cell; vanished?: Cell }
  rejection: { code: 'over' | 'noSuchCell' } | { code: 'taken' | 'notYetGone'; cell: Cell }
}

export function nextSeat({ starter, moves }: State): Seat {
  return (starter + moves.length) % 2
}

export function seatAt(state: State, cell: Cell): Seat | undefined {
  const { mine, theirs } = sidesOf(state)
  if (holds(mine, cell)) return nextSeat(state)
  return holds(theirs, cell) ? 1 - nextSeat(state) : undefined
}

/** Those of the last move. */
export function linesMade(state: State): Cell[][] {
  return completeLines(sidesOf(state).theirs)
}

export function winnerOf(state: State): Seat | undefined {
  const result = resultOf(state)
  if (result === 'win') return nextSeat(state)
  return result === 'loss' ? 1 - nextSeat(state) : undefined
}

export const ticTacToe: Game<TicTacToe> = {
  id: 'tic-tac-toe',
  tag: 4,
  rulesVersion: 1,
  fields: { first: FIRST, variant: { kind: 'choice', values: VARIANTS, tag: 2, absent: 'plain' } },
  defaults: { options: { first: 'x', variant: 'plain' }, seats: [PERSON, 'b'] },
  computers: COMPUTERS,
  computerTags: { a: 1, b: 2, c: 3, perfect: 4, tactical: 5 },
  words: ticTacToeWords,
  pacing: { isOpen: true },
  seatRange: { min: 2, max: 2 },
  moveSchema: v.pipe(v.number(), v.integer()),

  start: ({ options: { variant, first } }) => ({ variant, starter: starterOf(first), moves: [] }),
  turn: (state) => (resultOf(state) ? undefined : nextSeat(state)),

  check(state, cell) {
    if (resultOf(state)) return { code: 'over' }
    if (!CELLS.includes(cell)) return { code: 'noSuchCell' }
    if (cell === vanishingCell(state)) return { code: 'notYetGone', cell }
    return standing(state).includes(cell) ? { code: 'taken', cell } : undefined
  },

  legal: freeCells,

  play(state, cell) {
    const [seat, vanished] = [nextSeat(state), vanishingCell(state)]
    state.moves.push(cell)
    return [vanished ? { seat, cell, vanished } : { seat, cell }]
  },

  view: ({ variant, starter, moves }, seat) => ({ variant, starter, moves: [...moves], seat }),
  outcome: (state) => resultOf(state) && outcomeFor(winnerOf(state)),
}
