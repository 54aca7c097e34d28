import type { GameMessages } from '@core/contract/words'
import { and, number, plural } from '@core/messages/en/formats'
import { options, shared } from '../../../shared/code-game/messages/en'
import { list } from '../../../shared/code-game/messages/en/coach'
import { puzzle } from './puzzle'
import { reasoning } from './reasoning'

export const words = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Break a code of colours.',
  ruleBook: {
    eachPeg:
      'Each peg gets its own pin: black for the right place, white for a right colour in the wrong place.',
    repeats: 'A colour may come more than once in the secret.',
    noRepeats: 'No colour comes twice in the secret.',
  },
  rules: [
    'The secret is a row of coloured pegs. Each guess earns a black pin for every peg of the right colour in the right place (exact), and a white pin for every other peg whose colour is left over in the secret (misplaced). The order of the pins means nothing.',
    'Hold a peg to carry it into your next row.',
  ],
  options: {
    ...options,
    colours: { label: 'Colours' },
    repeats: { label: 'Allow repeated colours', help: 'In secrets and guesses alike.' },
    eachPeg: { label: 'Feedback on each peg' },
    maxRandomDraws: {
      label: 'Tries at drawing a secret',
      help: 'Without repeats, the computer draws colours this many times at most, then fills up with unused ones.',
    },
  },
  computers: {
    simple: { name: 'Simple', style: 'Plays the first code that fits.' },
    knuth: { name: 'Knuth', style: 'Makes the worst case as small as it can be.' },
    expert: { name: 'Expert', style: 'Needs the fewest guesses on average.' },
  },
  /** In the order of their digits: 1 to 9, then 0. */
  colours: ['red', 'yellow', 'green', 'blue', 'pink', 'purple', 'orange', 'sky blue', 'white', 'black'],
  peg: (symbol: string, colour: string) => `${symbol} ${colour}`,
  exact: 'Exact',
  misplaced: 'Misplaced',
  /** Beside the pins, in about twelve letters. */
  exactCount: (count: number) => `${count} exact`,
  misplacedCount: (count: number) => `${count} misplaced`,
  feedback: (exact: number, misplaced: number) => `${exact} exact, ${misplaced} misplaced`,
  marks: { exact: 'exact', misplaced: 'misplaced', none: 'no match' },
  size: 'Size',
  sizes: {
    easy: 'Easy',
    classic: 'Classic',
    bulls: 'Bulls and Cows',
    standard: 'Standard',
    large: 'Large',
    huge: 'Huge',
    largest: 'Largest',
  },
  easyOnly: 'Feedback on each peg is for Breaker at 4 × 6, with repeats.',
  knuthLimit: (limit: number, codes: number) =>
    `Knuth plays up to ${number(limit)} codes, and this size has ${number(codes)}.`,
  reasoning,
  puzzle,
  coach: {
    colour: (name: string, symbol: string) => `${name} (${symbol})`,
    code: (code: string, names: string[]) => `${code} (${names.join(', ')})`,
    opening: (colours: number) =>
      `At this size, a first guess with ${plural(colours, 'one colour', '# different colours')} leads to the shortest games.`,
    anyOpening: 'Without repeats, every first guess is as good as any other.',
    exactAt: (positions: number[]): string =>
      positions.length === 0
        ? 'No peg matches in place.'
        : positions.length === 1
          ? `Position ${positions[0]} matches exactly.`
          : `Positions ${list(positions)} match exactly.`,
    misplaced: (colours: string[]): string =>
      colours.length === 0
        ? 'No other peg of the guess has a partner left in your secret.'
        : `Among the pegs left over, the guess and your secret share ${and(colours)}.`,
  },
} satisfies GameMessages & Record<string, unknown>
