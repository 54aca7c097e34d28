/** Puts a code game's coach in front of a position that a test describes by its secret and guesses. */
import { startGame } from '@core/testing/start'
import type { CodeMove, CodeOptions, CodeTypes } from '../types'
import type { Engine } from '@core/contract/engine'
import { en } from '@core/testing/english'
import { Random } from '@core/contract/random'

export function coaching<Options extends CodeOptions, Feedback>({
  game,
  coach,
}: Engine<CodeTypes<Options, Feedback>>) {
  const context = () => ({ t: en, random: new Random(1) })
  const guess = (code: string) => ({ type: 'guess', code }) as const

  function required<Value>(value: Value | undefined): Value {
    if (value === undefined) throw new Error('The coach had nothing to say')
    return value
  }

  function breaking(options: Partial<Options>, secret: string, guesses: string[]) {
    const state = startGame(game, { ...game.defaults.options, ...options }, 1, 0)
    state.puzzles[0].secret = secret
    for (const code of guesses) game.play(state, guess(code))
    return state
  }

  return {
    hintAfter: (options: Partial<Options>, secret: string, guesses: string[]) =>
      required(coach.hint(game.view(breaking(options, secret, guesses), 0), context())),

    /** Judges the last of `guesses`. */
    review(options: Partial<Options>, secret: string, guesses: string[]) {
      const view = game.view(breaking(options, secret, guesses.slice(0, -1)), 0)
      return required(coach.judge({ view, move: guess(guesses[guesses.length - 1]) }, context()))
    },

    hintForMaker(moves: CodeMove<Feedback>[]) {
      const state = startGame(game, { ...game.defaults.options, mode: 'maker' }, 2, 0)
      for (const move of moves) game.play(state, move)
      return coach.hint(game.view(state, 0), context())
    },
  }
}
