/** Exact figures for a guess. The digits are independent, so their chances multiply. */
import { clamp } from '@core/contract/arithmetic'
import type { Analysis } from '../shared/code-game/coach/analyst'
import type { Code } from '../shared/code-game/code'
import type { DigitRange } from './signs'

/** How many of a range's digits lie below, at and above the digit guessed. */
interface Split {
  below: number
  at: number
  above: number
  size: number
}

function split({ low, high }: DigitRange, digit: number): Split {
  const size = high - low + 1
  const below = clamp(digit - low, 0, size)
  const above = clamp(high - digit, 0, size)
  return { below, at: size - below - above, above, size }
}

function codesLeft(splits: readonly Split[]): number {
  return splits.reduce(
    (left, { below, at, above, size }) => (left * (below ** 2 + at ** 2 + above ** 2)) / size,
    1,
  )
}

/** A further k guesses can hit 2^k − 1 digits on either side, and the game ends when all have been hit. */
function length(splits: readonly Split[], tries: number): number {
  let guesses = 1
  for (let further = 0, finished = 0; finished < 1 && further < tries; further++) {
    const reach = 2 ** further - 1
    finished = 1
    for (const { below, at, above, size } of splits) {
      finished *= (at + Math.min(below, reach) + Math.min(above, reach)) / size
    }
    guesses += 1 - finished
  }
  return guesses
}

export function analyseRanges(ranges: readonly DigitRange[], tries: number): Analysis {
  const splits = (guess: Code): Split[] =>
    ranges.map((range, position) => split(range, Number(guess[position])))
  return {
    codesLeft: (guess) => codesLeft(splits(guess)),
    length: (guess) => ({ guesses: length(splits(guess), tries), margin: 0 }),
    roughLength: (guess) => length(splits(guess), tries),
    candidate: () => ranges.map(({ low }) => low).join(''),
    candidates: () =>
      ranges.reduce(
        (starts, { low, high }) =>
          starts.flatMap((start) =>
            Array.from({ length: high - low + 1 }, (_, above) => start + (low + above)),
          ),
        [''],
      ),
  }
}
