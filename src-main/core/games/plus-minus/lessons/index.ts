import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { codeScene, guess, guessOf, score, setSecret } from '../../shared/code-game/lessons'
import type { Mode } from '../../shared/code-game/types'
import { plusMinus, type PlusMinus } from '../rules'
import { lessonWords } from './messages'

function scene(
  secret: string | undefined,
  guesses: string[],
  steps: Step<PlusMinus>[],
  mode: Mode = 'breaker',
): Scene<PlusMinus> {
  return codeScene(plusMinus, { secret, guesses, options: { mode } }, steps)
}

export const lessons: Lessons<PlusMinus> = {
  words: lessonWords,
  scenes: {
    first: [
      scene('8251', [], [guess('5555'), guess('7252', [0]), guess('9250', [1]), guess('8251', [1, 2])]),
    ],
    reading: [
      scene('6390', ['5282', '7461'], [guess('6390', [0, 1])]),
      scene('1847', ['2756', '0938'], [guess('1847', [0, 1])]),
    ],
    halving: [
      scene('7281', [], [guess('4545', [], /[45]{4}/)]),
      scene('8695', ['4444'], [guess('7777', [0])]),
    ],
    'all-at-once': [
      scene('9036', ['4545'], [guess('7217', [0], /72[12][78]/)]),
      scene('5390', ['4444', '7171'], [guess('5280', [0, 1], /[56][23][89]0/)]),
    ],
    maker: [scene(undefined, [], [setSecret('2580', '4444'), score('-++-', '2771'), score('=-+-')], 'maker')],
    duel: [
      scene(
        '7777',
        [],
        [
          setSecret('2580'),
          { ...guess('4444'), script: [guessOf('4444')] },
          { ...guess('7777', [0]), script: [guessOf('1771')] },
        ],
        'duel',
      ),
    ],
  },
}
