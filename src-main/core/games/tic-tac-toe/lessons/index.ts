import { anyOf, type Lessons, type Scene, type Step } from '@core/contract/lesson'
import { PERSON } from '@core/contract/seats'
import type { Cell } from '../grid'
import type { Variant } from '../position'
import type { TicTacToe } from '../rules'
import { lessonWords } from './messages'

/** The player is X and moves next, so O has started if the moves so far are odd in number. */
function scene(moves: Cell[], steps: Step<TicTacToe>[], variant: Variant = 'plain'): Scene<TicTacToe> {
  const starter = moves.length % 2
  return {
    setup: { options: { first: starter === 0 ? 'x' : 'o', variant }, seats: [PERSON, 'a'] },
    position: { variant, starter, moves },
    steps,
  }
}

export const lessons: Lessons<TicTacToe> = {
  words: lessonWords,
  scenes: {
    first: [
      scene(
        [],
        [
          { move: 5, cited: [5], script: [1] },
          { move: 3, cited: [3], script: [7] },
          { move: 4, cited: [1, 7], script: [2] },
          { move: 6, cited: [4, 5] },
        ],
      ),
    ],
    forks: [
      scene(
        [1, 5, 9, 3],
        [
          { move: 7, cited: [3, 5], script: [4] },
          { move: 8, cited: [7, 9] },
        ],
      ),
      scene([5, 2, 1, 9], [{ ...anyOf(4, 7), cited: [1, 5] }]),
    ],
    'blocking-forks': [
      scene([1, 5, 9], [{ ...anyOf(2, 4, 6, 8), cited: [1, 9] }]),
      scene([5, 1, 9], [{ ...anyOf(3, 7), cited: [5, 9] }]),
    ],
    openings: [scene([1], [{ move: 5, cited: [1] }]), scene([5], [{ ...anyOf(1, 3, 7, 9), cited: [5] }])],
    misere: [
      scene(
        [],
        [
          { move: 5, cited: [5], script: [1] },
          { move: 9, cited: [1], script: [2] },
          { move: 8, cited: [2], script: [4] },
          { move: 6, cited: [4], script: [3] },
        ],
        'misere',
      ),
    ],
    vanishing: [
      scene(
        [1, 5, 6, 4],
        [
          { move: 3, cited: [3], script: [7] },
          { move: 9, cited: [3, 6] },
        ],
        'vanishing',
      ),
    ],
  },
}
