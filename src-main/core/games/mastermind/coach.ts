import { sentences } from '../../code-game/analyst'
import { codeCoach } from '../../code-game/coach'
import type { Messages } from '../../messages'
import { analysePegs } from './analysis'
import { deduce, type Deduction } from './deductions'
import { COLOUR_SYMBOLS, type Pegs } from './pegs'
import { type MastermindOptions, pegScoring } from './rules'
import { solvers } from './solver'
import { coloursOf } from './solver/packed'

const DEDUCTIONS_A_HINT = 3

function colourName(colour: number, say: Messages): string {
  return say.codeCoach.mastermind.colour(say.games.mastermind.colours[colour], COLOUR_SYMBOLS[colour])
}

function pointAt({ fact, rows }: Deduction, say: Messages): string {
  const words = say.codeCoach.mastermind
  const numbers = rows.map((row) => row + 1)
  if ('position' in fact) return words.lookAtPosition(numbers, fact.position + 1)
  const colour = fact.kind === 'absent' ? fact.colours[0] : fact.colour
  return words.lookAtColour(numbers, colourName(colour, say))
}

function state({ fact, rows }: Deduction, say: Messages): string {
  const words = say.codeCoach.mastermind
  const numbers = rows.map((row) => row + 1)
  const name = (colour: number): string => colourName(colour, say)
  if (fact.kind === 'absent') return words.absent(numbers, fact.colours.map(name))
  return words[fact.kind](numbers, name(fact.colour), 'position' in fact ? fact.position + 1 : fact.count)
}

export const coach = codeCoach<MastermindOptions, Pegs>({
  scoring: pegScoring,
  solver: solvers.expert,
  analyse: analysePegs,

  deduce(options, rows, say) {
    const words = say.codeCoach.mastermind
    const deductions = deduce(options, rows, DEDUCTIONS_A_HINT)
    const { exact, misplaced } = rows[rows.length - 1].feedback
    return {
      nudge: deductions.length > 0 ? pointAt(deductions[0], say) : words.lookAtRow(rows.length),
      reason: sentences(
        ...deductions.map((deduction) => state(deduction, say)),
        deductions.length < DEDUCTIONS_A_HINT &&
          exact + misplaced > 0 &&
          words.keep(rows.length, exact, misplaced, options.positions - exact - misplaced),
      ),
    }
  },

  explainOpening({ repeats }, guess, say) {
    const words = say.codeCoach.mastermind
    return repeats ? words.opening(new Set(guess).size) : words.anyOpening
  },

  explainScore(secret, guess, say) {
    const words = say.codeCoach.mastermind
    const matches = (position: number): boolean => secret[position] === guess[position]
    const leftOver = coloursOf(secret).filter((_, position) => !matches(position))
    const misplaced: string[] = []
    const exact: number[] = []
    coloursOf(guess).forEach((colour, position) => {
      if (matches(position)) exact.push(position + 1)
      else if (leftOver.includes(colour)) {
        leftOver.splice(leftOver.indexOf(colour), 1)
        misplaced.push(colourName(colour, say))
      }
    })
    return sentences(words.exactAt(exact), exact.length < guess.length && words.misplaced(misplaced))
  },

  describeCode: (code, say) =>
    say.codeCoach.mastermind.code(
      code,
      coloursOf(code).map((colour) => say.games.mastermind.colours[colour]),
    ),
  describeFeedback: ({ exact, misplaced }, say) => say.games.mastermind.feedback(exact, misplaced),
})
