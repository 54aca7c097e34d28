import { and, number, percent, plural } from './formats'

const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const codes = (count: number): string => plural(count, '# code', '# codes')
const pegs = (count: number): string => plural(count, '# peg', '# pegs')
const rowsNamed = (rows: number[]): string => (rows.length === 1 ? `row ${rows[0]}` : `rows ${list(rows)}`)
const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `Row ${rows[0]} shows` : `Rows ${list(rows)} together show`

/** The coaches of Mastermind and Plus/Minus. Rows and positions are counted from 1. */
export const codeCoach = {
  codesLeft: (count: number): string =>
    count === 1 ? 'Only one code still fits.' : `${number(count)} codes still fit.`,
  opening: (count: number) =>
    `Any of ${number(count)} codes could be the secret. Look for a guess whose feedback is hard to predict.`,
  lastTry: 'This is your last try, so guess a code that fits every row.',
  answer: {
    guess: (guess: string) => `Guess ${guess}.`,
    certain: 'It must be the secret.',
    chance: (chance: number) => `It fits every row, and wins at once ${percent(chance)} of the time.`,
    probe: (row: number) => `Row ${row} rules it out as the secret, but it sorts the codes that fit well.`,
    expect: (expected: number, left: number) =>
      `On average it gives ${bits(expected)} of information and leaves about ${codes(left)}.`,
  },
  scoring: {
    compare: (guess: string, row: number) =>
      `Compare ${guess}, in row ${row}, with your secret, one position at a time.`,
    answer: (row: number, feedback: string) => `The feedback for row ${row} is ${feedback}.`,
  },
  review: {
    won: 'You found the secret.',
    wonAgainstOdds: (count: number) => `You found the secret, with ${number(count)} codes still possible.`,
    sound: (expected: number) => `A good guess, worth ${bits(expected)} on average.`,
    close: (best: string) => `Too close to ${best} for a sample of the codes to tell them apart.`,
    slightly: (best: string) => `A reasonable guess; ${best} was only slightly better.`,
    weaker: (expected: number, best: string, bestExpected: number) =>
      `This guess was worth ${bits(expected)} on average, and ${best} was worth ${bits(bestExpected)}.`,
    onlyCode: (best: string) => `Only ${best} still fitted every row.`,
    couldWin: (best: string) => `${best} fitted every row, so it could have won at once.`,
    contradicts: (row: number, feedback: string) =>
      `Your guess contradicts row ${row}, which would have read ${feedback} had it been the secret.`,
    narrowed: (before: number, after: number, gained: number) =>
      `The feedback cut ${codes(before)} to ${number(after)}, a gain of ${bits(gained)}.`,
    nothingNew: 'The feedback told you nothing new.',
    estimated: 'The averages are estimated from a sample of the codes.',
  },
  mastermind: {
    colour: (name: string, symbol: string) => `${name} (${symbol})`,
    code: (code: string, names: string[]) => `${code} (${names.join(', ')})`,
    opening: (colours: number) =>
      `Few colours test too little, and many blur the answer. At this size, open with ${colours} different ones.`,
    anyOpening: 'Without repeats, every first guess is as good as any other.',
    lookAtColour: (rows: number[], colour: string) =>
      `See what you can tell about ${colour} from ${rowsNamed(rows)}.`,
    lookAtPosition: (rows: number[], position: number) =>
      `See what you can tell about position ${position} from ${rowsNamed(rows)}.`,
    lookAtRow: (row: number) => `See how much of row ${row} you should keep.`,
    placed: (rows: number[], colour: string, position: number) =>
      `${rowsShow(rows)} that position ${position} is ${colour}.`,
    notAt: (rows: number[], colour: string, position: number) =>
      `${rowsShow(rows)} that position ${position} is not ${colour}.`,
    absent: (rows: number[], colours: string[]) => `${rowsShow(rows)} that the secret lacks ${and(colours)}.`,
    exactly: (rows: number[], colour: string, count: number) =>
      `${rowsShow(rows)} that the secret has exactly ${pegs(count)} of ${colour}.`,
    atLeast: (rows: number[], colour: string, count: number) =>
      `${rowsShow(rows)} that the secret has at least ${pegs(count)} of ${colour}.`,
    atMost: (rows: number[], colour: string, count: number) =>
      `${rowsShow(rows)} that the secret has at most ${pegs(count)} of ${colour}.`,
    keep: (row: number, exact: number, misplaced: number, wrong: number) =>
      `To get from row ${row} to the secret, keep ${pegs(exact)}, move ${misplaced} and replace ${wrong}.`,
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
  plusMinus: {
    opening: 'Each position is a search of its own, and a digit from the middle halves its range.',
    lookAt: (rows: number[], position: number) =>
      `See what you can tell about position ${position} from ${rowsNamed(rows)}.`,
    known: (rows: number[], position: number, digit: number) =>
      `${rowsShow(rows)} that position ${position} is ${digit}.`,
    between: (rows: number[], position: number, low: number, high: number) =>
      `${rowsShow(rows)} that position ${position} lies from ${low} to ${high}.`,
    ranges: (ranges: string[]) => `From left to right, the digits can be ${and(ranges)}.`,
    aim: 'Aim at the middle of each range.',
    signs: (signs: string[]) => `“${signs.join(' ')}”`,
    higher: (position: number, yours: string, guessed: string) =>
      `At position ${position} your ${yours} is higher than ${guessed}.`,
    lower: (position: number, yours: string, guessed: string) =>
      `At position ${position} your ${yours} is lower than ${guessed}.`,
    same: (position: number, guessed: string) => `At position ${position}, ${guessed} is right.`,
  },
}
