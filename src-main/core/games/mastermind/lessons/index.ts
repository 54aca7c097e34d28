import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { codeScene, guess, guessOf, score, setSecret } from '../../shared/code-game/lessons'
import { mastermind, type Mastermind, type MastermindOptions } from '../rules'
import { lessonWords } from './messages'

function scene(
  secret: string | undefined,
  guesses: string[],
  steps: Step<Mastermind>[],
  options?: Partial<MastermindOptions>,
): Scene<Mastermind> {
  return codeScene(mastermind, { secret, guesses, options: { colours: 6, ...options } }, steps)
}

export const lessons: Lessons<Mastermind> = {
  words: lessonWords,
  scenes: {
    first: [
      scene(
        '3443',
        [],
        [guess('1122'), guess('3333', [0]), guess('3344', [1]), guess('4334', [2]), guess('3443', [3])],
      ),
    ],
    easy: [
      scene('2133', [], [guess('1234'), guess('2133', [0], /^(?=.*1)(?=.*2)[^14][^24]3[^4]$/)], {
        eachPeg: true,
      }),
    ],
    reading: [
      scene('5656', ['1234'], [guess('5566', [0], /[56]{4}/)]),
      scene('2211', ['1122'], [guess('2211', [0])]),
    ],
    counting: [
      scene('2413', ['1122', '3344'], [guess('2314', [0, 1], /[1-4]{4}/)]),
      scene(
        '2512',
        ['1111', '2222', '3344', '6666'],
        [guess('1225', [0, 1, 2, 3], /^(?=.*1)(?=.*2.*2)(?=.*5)/)],
      ),
    ],
    comparing: [
      scene('2165', ['1234', '1235'], [guess('3465', [0, 1], /5$/)]),
      scene('1455', ['1234', '6234'], [guess('1355', [0, 1], /^1/)]),
    ],
    placing: [
      scene('2341', ['5566', '1556', '5156', '5516'], [guess('2231', [1, 2, 3], /1$/)]),
      scene('3412', ['1234', '2143', '4321'], [guess('3412', [0, 1, 2])]),
    ],
    supposing: [
      scene('5665', ['5566', '5111', '1151'], [guess('5665', [1, 2])]),
      scene('3214', ['1234', '1556', '2564'], [guess('3214', [2])]),
    ],
    maker: [
      scene(
        undefined,
        [],
        [
          setSecret('1123', '1456'),
          score({ exact: 1, misplaced: 0 }, '3156'),
          score({ exact: 1, misplaced: 1 }, '1123'),
          score({ exact: 4, misplaced: 0 }),
        ],
        { mode: 'maker' },
      ),
    ],
    duel: [
      scene(
        '4433',
        [],
        [
          setSecret('2546'),
          { ...guess('3344'), script: [guessOf('1122')] },
          { ...guess('4433', [0]), script: [guessOf('2345')] },
        ],
        { mode: 'duel' },
      ),
    ],
  },
}
