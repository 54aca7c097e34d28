import type { GameMessages } from '@core/contract/words'
import { and } from '@core/messages/en/formats'
import { options, shared } from '../../../shared/code-game/messages/en'
import { rowsNamed, rowsShow } from '../../../shared/code-game/messages/en/coach'

export const words = {
  ...shared,
  name: 'Plus/Minus',
  tagline: 'Close in on a number, digit by digit.',
  rules: [
    'The secret is a row of digits from 0 to 9, which may repeat. Each digit of a guess gets a sign: + if the secret’s digit is higher, − if it is lower, = if it is right.',
  ],
  options,
  computers: {
    expert: { name: 'Expert', style: 'Halves each digit’s range, and never needs five guesses.' },
  },
  signs: { '+': 'higher', '-': 'lower', '=': 'right' },
  par: (guesses: number) => `Par for this secret, which is what Expert needs, is ${guesses}.`,
  signsNeeded: 'Give each digit a sign.',
  contradiction: (position: number, row: number, earlierRow: number) =>
    `No code fits: digit ${position} in row ${row} contradicts row ${earlierRow}. Correct either row.`,
  coach: {
    opening: 'Each position is a search of its own, and a digit from the middle halves its range.',
    lookAt: (rows: number[], position: number) =>
      `See what you can tell about position ${position} from ${rowsNamed(rows)}.`,
    known: (rows: number[], position: number, digit: number) =>
      `${rowsShow(rows)} that position ${position} is ${digit}.`,
    between: (rows: number[], position: number, low: number, high: number) =>
      `${rowsShow(rows)} that position ${position} ${high - low > 1 ? `lies from ${low} to ${high}` : `is ${low} or ${high}`}.`,
    ranges: (ranges: string[]) => `From left to right, the digits can be ${and(ranges)}.`,
    aim: 'Aim at the middle of each range.',
    signs: (signs: string[]) => `“${signs.join(' ')}”`,
    higher: (position: number, yours: string, guessed: string) =>
      `At position ${position} your ${yours} is higher than ${guessed}.`,
    lower: (position: number, yours: string, guessed: string) =>
      `At position ${position} your ${yours} is lower than ${guessed}.`,
    same: (position: number, guessed: string) => `At position ${position}, ${guessed} is right.`,
  },
} satisfies GameMessages & Record<string, unknown>
