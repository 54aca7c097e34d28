import { sentences, type Analyst, type AnalystFor } from '../../shared/code-game/coach/analyst'
import { codeCoach } from '../../shared/code-game/coach/coach'
import { codeTutor } from '../../shared/code-game/coach/tutor'
import { solvers } from '../bots'
import { FittingCodes } from '../bots/fitting'
import { coloursOf } from '../bots/packed'
import { mastermindWords } from '../messages'
import { markedScoring, pegScoring, type MastermindOptions } from '../rules'
import type { Pegs } from '../rules/pegs'
import { describePegs } from '../wording'
import { analysePegs } from './analysis'
import { deduce } from './deduce'
import { analyseMarks, markedSolver, outlineOfMarks } from './marked'
import { colourName, describeCode } from './names'

const ofTotals: Analyst<MastermindOptions, Pegs> = {
  scoring: pegScoring,
  solver: solvers.expert,
  openingGuesses: 3,
  analyse: analysePegs,

  deduce(space, rows, notes, guess, t) {
    const outline = space.eachPeg ? outlineOfMarks(space, rows) : new FittingCodes(space, rows).outline()
    return deduce({ space, rows, outline, isPlayed: true }, notes, t, guess)
  },

  explainOpening({ repeats }, guess, t) {
    const words = mastermindWords(t).coach
    return repeats ? words.opening(new Set(guess).size) : words.anyOpening
  },

  explainScore(secret, guess, t) {
    const words = mastermindWords(t).coach
    const matches = (position: number): boolean => secret[position] === guess[position]
    const leftOver = coloursOf(secret).filter((_, position) => !matches(position))
    const misplaced: string[] = []
    const exact: number[] = []
    coloursOf(guess).forEach((colour, position) => {
      if (matches(position)) exact.push(position + 1)
      else if (leftOver.includes(colour)) {
        leftOver.splice(leftOver.indexOf(colour), 1)
        misplaced.push(colourName(colour, t))
      }
    })
    return sentences(words.exactAt(exact), exact.length < guess.length && words.misplaced(misplaced))
  },

  describeCode,
  describeFeedback: describePegs,
}

const ofMarks: Analyst<MastermindOptions, Pegs> = {
  ...ofTotals,
  scoring: markedScoring,
  solver: markedSolver,
  analyse: analyseMarks,
}

const analystFor: AnalystFor<MastermindOptions, Pegs> = ({ eachPeg }) => (eachPeg ? ofMarks : ofTotals)

export const coach = codeCoach(analystFor)
export const tutor = codeTutor(analystFor, true)
