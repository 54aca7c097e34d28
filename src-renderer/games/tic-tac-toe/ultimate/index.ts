import { completeLines } from '@core/games/tic-tac-toe/grid'
import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
import { MARKS } from '@core/games/tic-tac-toe/sides'
import { ultimateWords } from '@core/games/tic-tac-toe/ultimate/messages'
import { boardOf, cellOf, winnerOf } from '@core/games/tic-tac-toe/ultimate/position'
import { ultimate, type Ultimate } from '@core/games/tic-tac-toe/ultimate/rules'
import { seatNames } from '@core/seating/seat-names'
import { t } from '../../../state/profile.svelte'
import type { GameUi } from '../../contract'
import Picture from '../Picture.svelte'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { ultimateKeys } from './keys'

const words = (): ReturnType<typeof ultimateWords> => ultimateWords(t)

export const ui: GameUi<Ultimate> = {
  game: ultimate,
  Board,
  Form,
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  summarise: ({ options, seats }) =>
    `${seatNames(t, ultimate.id, seats).join(' – ')} · ${ticTacToeWords(t).starts(options.first.toUpperCase())}`,
  describeEvent({ seat, square, closes }) {
    const played = words().played(MARKS[seat], boardOf(square), cellOf(square))
    return closes ? `${played} ${words().closes[closes]}` : played
  },
  describeRejection: (rejection) =>
    'board' in rejection ? words()[rejection.code](rejection.board) : words()[rejection.code],
  describeResult({ position }) {
    const winner = winnerOf(position)
    if (winner === undefined) return words().full
    return words().line(MARKS[winner], completeLines(position.won[winner])[0])
  },
  keys: ultimateKeys,
  sound: () => 'place',
}
