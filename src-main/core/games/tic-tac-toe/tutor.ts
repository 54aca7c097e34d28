import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { computers } from './bots'
import { freeCells, lineCells, threatenedCells, VARIANTS } from './position'
import type { TicTacToe } from './rules'
import { prospect } from './solve'

export const tutor: Tutor<TicTacToe> = {
  themeOf(view) {
    if (prospect(view) === 'win') return 'missed-win'
    if (view.variant === 'misere') return 'own-line'
    if (threatenedCells(view).length > 0) return 'missed-block'
    return view.variant === 'vanishing' ? 'vanishing-mark' : 'allowed-fork'
  },
  playsAnswer: true,
  puzzles: {
    setups: VARIANTS.flatMap((variant) =>
      (['x', 'o'] as const).map((first) => ({ options: { first, variant }, seats: [PERSON, 'a'] })),
    ),
    plainPlayer: computers.tactical,
    // Mirrored moves are as good as each other, so the answer is the centre, a corner or an edge.
    answerOf: (cell) => (cell === 5 ? 'centre' : cell % 2),
    // Two in a row of one's own is no puzzle, and nor is a choice of two.
    isPromising: (view) =>
      freeCells(view).length > 2 && (view.variant === 'misere' || lineCells(view).length === 0),
  },
}
