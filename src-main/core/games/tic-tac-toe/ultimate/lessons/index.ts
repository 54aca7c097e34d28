import { anyOf, type Lessons, type Scene, type Step } from '@core/contract/lesson'
import { PERSON } from '@core/contract/seats'
import { CELLS } from '../../grid'
import { MARKS } from '../../sides'
import { emptyPosition, mark, squareAt, type Board, type Square } from '../position'
import type { Ultimate } from '../rules'
import { lessonWords } from './messages'

/** Boards are pictures in reading order. X is to move, after O has taken `last`. */
function scene(boards: Record<Board, string>, last: Square | null, steps: Step<Ultimate>[]): Scene<Ultimate> {
  const position = emptyPosition(0)
  const marks = CELLS.flatMap((board) =>
    [...(boards[board] ?? '').replaceAll(' ', '')].flatMap((sign, at) =>
      sign === '.' ? [] : { board, cell: at + 1, seat: MARKS.findIndex((each) => each === sign) },
    ),
  )
  const isLast = ({ board, cell }: (typeof marks)[number]): number => Number(squareAt(board, cell) === last)
  for (const { board, cell, seat } of marks.sort((one, other) => isLast(one) - isLast(other))) {
    position.mover = seat
    mark(position, board, cell)
  }
  const starter = marks.length % 2
  return {
    setup: { options: { first: starter === 0 ? 'x' : 'o' }, seats: [PERSON, 'a'] },
    position: { starter, position, last },
    steps,
  }
}

export const lessons: Lessons<Ultimate> = {
  words: lessonWords,
  scenes: {
    first: [
      scene({}, null, [
        { move: 53, isShown: true, script: [35] },
        { move: 51, isShown: true, script: [15] },
        { move: 52, cited: [51, 53], script: [29] },
      ]),
      scene(
        {
          1: 'X.. XO. X..',
          2: '... ... ..O',
          3: '.O. .O. ...',
          5: 'XXX O.. ...',
          7: 'O.. ..O ...',
          9: 'X.. .X. O..',
        },
        29,
        [{ move: 99, cited: [91, 95] }],
      ),
    ],
    sending: [
      scene({ 1: 'OO. .X. ...', 3: 'O.. O.X ...', 5: '.X. XOO .OX', 7: 'X.. ... ...' }, 55, [
        { move: 57, cited: [11, 12, 31, 34], script: [79] },
      ]),
      scene(
        {
          1: 'OOO X.. ...',
          2: 'O.. OX. O..',
          3: '... OO. X..',
          4: '..X ... ...',
          5: 'XX. ... ...',
          6: '... ... .X.',
          8: 'X.. ... ...',
        },
        35,
        [{ ...anyOf(54, 55, 56, 57, 58, 59), cited: [34, 35] }],
      ),
    ],
    'free-move': [
      scene({ 1: '.X. ... ...', 5: 'O.. .O. ..O', 7: 'X.. X.. ...' }, 55, [{ move: 77, cited: [71, 74] }]),
      scene({ 3: 'OO. ... ...', 5: 'XXX O.. ...', 9: 'X.O O.X XOO' }, 99, [
        { move: 92, cited: [31, 32], script: [26] },
      ]),
    ],
    'two-ways': [
      scene({ 4: 'X.. .O. ..X', 8: '... O.. ...' }, 84, [{ ...anyOf(43, 47), cited: [41, 49] }]),
      scene(
        {
          1: 'XXX O.. ...',
          2: 'O.. ... ...',
          3: 'X.. .X. O..',
          4: '.O. ... ...',
          5: 'O.. .O. ..O',
          6: 'X.. XO. X..',
          7: 'XX. O.. ...',
          8: '... ... O..',
        },
        55,
        [{ move: 39, cited: [31, 35, 71, 72] }],
      ),
    ],
  },
}
