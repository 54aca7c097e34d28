/** A puzzle is some rows of loose guesses that just one code fits. */
import { PERSON } from '@core/contract/seats'
import type { PuzzleSource } from '@core/contract/tutor'
import { CODE_DEFAULTS } from '../shared/code-game/rules'
import type { PlusMinus } from './rules'
import { digitRange, type DigitRange } from './signs'

/** With the answer, they make the fewest attempts that a game may have. */
const FEWEST_ROWS = 3

function rangesIn({ options, puzzles: [{ rows }] }: PlusMinus['view']): DigitRange[] {
  return Array.from({ length: options.positions }, (_, position) => digitRange(rows, position))
}

export const puzzles: PuzzleSource<PlusMinus> = {
  setups: [4, 5, 6, 7, 8].map((positions) => ({ options: { ...CODE_DEFAULTS, positions }, seats: [PERSON] })),
  // Once it knows a digit it guesses another there, so that no one row gives the answer away.
  plainPlayer(view, random) {
    const digits = rangesIn(view).map(({ low, high }) =>
      low === high ? (low + 1 + random.below(9)) % 10 : low + random.below(high - low + 1),
    )
    return { type: 'guess', code: digits.join('') }
  },
  isPromising: (view) =>
    view.puzzles[0].rows.length >= FEWEST_ROWS && rangesIn(view).every(({ low, high }) => low === high),
  choices: (view) =>
    [0, 1].map((by) => ({
      type: 'guess',
      code: rangesIn(view)
        .map(({ low }) => (low + by) % 10)
        .join(''),
    })),
  hardness: ({ options, puzzles: [{ rows }] }) => (options.positions * rows.length) / 60,
  // One answer is all that is taken.
  posedWith: ({ options, puzzles: [{ rows }] }) => ({ ...options, attempts: rows.length + 1 }),
}
