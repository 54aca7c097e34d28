import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
import { linesMade, ticTacToe, winnerOf, type TicTacToe } from '@core/games/tic-tac-toe/rules'
import { MARKS } from '@core/games/tic-tac-toe/sides'
import { seatNames } from '@core/seating/seat-names'
import { t } from '../../state/profile.svelte'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { gridKeys } from './keys'
import Picture from './Picture.svelte'

const words = (): ReturnType<typeof ticTacToeWords> => ticTacToeWords(t)

export const ui: GameUi<TicTacToe> = {
  game: ticTacToe,
  Board,
  Form,
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  summarise: ({ options: { variant, first }, seats }) =>
    [
      ...(variant === 'plain' ? [] : [words().options.variant.values[variant]]),
      seatNames(t, ticTacToe.id, seats).join(' – '),
      words().starts(first.toUpperCase()),
    ].join(' · '),
  firstLesson: ({ variant }) => (variant === 'plain' ? undefined : variant),
  describeEvent: ({ seat, cell, vanished }) =>
    vanished ? words().moved(MARKS[seat], cell, vanished) : words().played(MARKS[seat], cell),
  describeRejection: (rejection) =>
    'cell' in rejection ? words()[rejection.code](rejection.cell) : words()[rejection.code],
  describeResult(view) {
    const [winner, [line]] = [winnerOf(view), linesMade(view)]
    if (winner === undefined) return view.variant === 'vanishing' ? words().repeated : words().full
    if (view.variant === 'misere') return words().losingLine(MARKS[1 - winner], line)
    return words().line(MARKS[winner], line)
  },
  rulesInForce({ options: { variant } }) {
    const { ruleBook: book, variants } = ticTacToeWords(t)
    return {
      plain: [`${book.line} ${book.fullGrid}`, book.fork],
      misere: [`${variants.misere.rule} ${book.fullGrid}`],
      vanishing: [book.line, variants.vanishing.rule],
    }[variant].map((text) => ({ text }))
  },
  keys: gridKeys,
  sound: () => 'place',
}
