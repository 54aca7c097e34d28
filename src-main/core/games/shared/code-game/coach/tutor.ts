/**
 * A card has a new secret that fits its rows. Where the old secret would still be a right answer, the rows are
 * disguised too, by changing places and symbols round, which leaves the reasoning as it was.
 */
import { isFault } from '@core/contract/grades'
import type { Random } from '@core/contract/random'
import type { Tutor } from '@core/contract/tutor'
import { contradictedRow } from '../checks'
import type { Code, Row } from '../code'
import type { CodeOptions, CodeTypes } from '../types'
import type { AnalystFor } from './analyst'
import { neededToFit } from './judge'

const MOST_DRAWS = 20_000
const MOST_DISGUISES = 12

/** `areSymbolsAlike` says that symbols have no order, and so can stand in for each other. */
export function codeTutor<Options extends CodeOptions, Feedback>(
  analystFor: AnalystFor<Options, Feedback>,
  areSymbolsAlike: boolean,
): Tutor<CodeTypes<Options, Feedback>> {
  function drawFitting(
    options: Options,
    rows: Row<Feedback>[],
    seen: Code,
    random: Random,
  ): Code | undefined {
    const { scoring } = analystFor(options)
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const code = scoring.drawSecret(options, random)
      if (code !== seen && contradictedRow(scoring, rows, code) === undefined) return code
    }
    return undefined
  }

  function disguiseFor(options: Options, random: Random): (code: Code) => Code {
    const symbols = analystFor(options).scoring.symbols(options)
    const standIns = areSymbolsAlike ? random.shuffle([...symbols]) : [...symbols]
    const places = random.shuffle([...Array(options.positions).keys()])
    return (code) => places.map((place) => standIns[symbols.indexOf(code[place])]).join('')
  }

  return {
    themeOf({ options, puzzles, side }, played) {
      const { scoring, solver } = analystFor(options)
      const { rows } = puzzles[side]
      const couldWin = played.type !== 'guess' || contradictedRow(scoring, rows, played.code) === undefined
      const { count } = solver.codesLeft(options, rows)
      return !couldWin && neededToFit(options, rows, count) ? 'contradiction' : 'weak-guess'
    },
    playsAnswer: true,

    pose({ state, seat, random, judge }) {
      const { options, lead } = state
      const side = seat === lead ? 0 : 1
      const { secret: seen, rows } = state.puzzles[side]
      if (seen === null) return undefined
      const fresh = drawFitting(options, rows, seen, random) ?? seen
      for (let tries = 0; tries <= MOST_DISGUISES; tries++) {
        const disguise = tries === 0 ? (code: Code) => code : disguiseFor(options, random)
        const secret = disguise(fresh)
        if (secret === seen) continue
        const guesses = rows.map(({ guess }) => disguise(guess))
        state.puzzles[side] = {
          secret,
          rows: guesses.map((guess) => ({
            guess,
            feedback: analystFor(options).scoring.score(secret, guess),
          })),
        }
        const remembered = judge(state, { type: 'guess', code: seen })
        if (remembered && isFault(remembered)) return state
      }
      return undefined
    },
  }
}
