import { sentences, type Analyst } from '../shared/code-game/coach/analyst'
import { codeCoach } from '../shared/code-game/coach/coach'
import { codeTutor } from '../shared/code-game/coach/tutor'
import type { Row } from '../shared/code-game/code'
import type { CodeOptions } from '../shared/code-game/types'
import { analyseRanges } from './analysis'
import { plusMinusWords } from './messages'
import { signScoring } from './rules'
import { digitRange, type DigitRange, type Signs } from './signs'
import { plusMinusSolver } from './bots'

function ranges(positions: number, rows: readonly Row<Signs>[]): DigitRange[] {
  return Array.from({ length: positions }, (_, position) => digitRange(rows, position))
}

/** The one or two rows, counted from 1, that set the ends of a position's range. */
function boundingRows(rows: readonly Row<Signs>[], position: number): number[] {
  const { low, high } = digitRange(rows, position)
  const alone = rows.map((row) => digitRange([row], position))
  const both = alone.findIndex((range) => range.low === low && range.high === high)
  if (both >= 0) return [both + 1]
  const ends = [
    alone.findIndex((range) => range.low === low),
    alone.findIndex((range) => range.high === high),
  ]
  return ends.map((row) => row + 1).sort((one, other) => one - other)
}

/** The widest range holds the game up. Once all are known, it is the one that took the longest to settle. */
function focus(known: readonly DigitRange[], rows: readonly Row<Signs>[]): number {
  const doubt = known.map(({ low, high }, position) =>
    high > low ? rows.length + high - low : rows.filter(({ feedback }) => feedback[position] !== '=').length,
  )
  return doubt.indexOf(Math.max(...doubt))
}

const analyst: Analyst<CodeOptions, Signs> = {
  scoring: signScoring,
  solver: plusMinusSolver,
  openingGuesses: 0,
  analyse: ({ positions, attempts }, rows) => analyseRanges(ranges(positions, rows), attempts - rows.length),

  deduce({ positions }, rows, _notes, _guess, t) {
    const words = plusMinusWords(t).coach
    const known = ranges(positions, rows)
    const position = focus(known, rows)
    const { low, high } = known[position]
    const evidence = boundingRows(rows, position)
    return {
      nudge: words.lookAt(evidence, position + 1),
      reason: sentences(
        low === high
          ? words.known(evidence, position + 1, low)
          : words.between(evidence, position + 1, low, high),
        words.ranges(
          known.map((range) => (range.low === range.high ? `${range.low}` : `${range.low}–${range.high}`)),
        ),
        high - low > 1 && words.aim,
      ),
      cited: {
        rows: evidence.map((row) => row - 1),
        pegs: evidence.map((row) => [row - 1, position]),
        positions: [position],
      },
    }
  },

  explainOpening: (_options, _guess, t) => plusMinusWords(t).coach.opening,

  explainScore(secret, guess, t) {
    const words = plusMinusWords(t).coach
    return sentences(
      ...Array.from(guess, (guessed, position) => {
        const yours = secret[position]
        if (yours === guessed) return words.same(position + 1, guessed)
        return (yours > guessed ? words.higher : words.lower)(position + 1, yours, guessed)
      }),
    )
  },

  describeCode: (code) => code,
  describeFeedback: (signs, t) => plusMinusWords(t).coach.signs([...signs.replaceAll('-', '−')]),
}

export const coach = codeCoach(() => analyst)
export const tutor = codeTutor(() => analyst, false)
