import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { lineCells, threatenedCells } from './position'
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
    setup: { options: { first: 'x', variant: 'plain' }, seats: [PERSON, 'a'] },
    plainPlayer: 'a',
    // Two in a row is no puzzle, whoever has them.
    isPromising: (view) => lineCells(view).length + threatenedCells(view).length === 0,
  },
}
