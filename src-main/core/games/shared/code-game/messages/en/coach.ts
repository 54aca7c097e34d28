import { and, number, percent, plural } from '@core/messages/en/formats'

export const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const codes = (count: number): string => plural(count, '# code', '# codes')
export const rowsNamed = (rows: number[]): string =>
  rows.length === 1 ? `row ${rows[0]}` : `rows ${list(rows)}`
export const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `Row ${rows[0]} shows` : `Rows ${list(rows)} together show`

export const coach = {
  codesLeft: (count: number): string =>
    count === 1 ? 'Only one code still fits.' : `${number(count)} codes still fit.`,
  opening: (count: number) =>
    `Any of ${number(count)} codes could be the secret. Look for a guess whose feedback is hard to predict.`,
  candidates: 'The codes that fit',
  lastTry: 'This is your last try, so guess a code that fits every row.',
  answer: {
    guess: (guess: string) => `Guess ${guess}.`,
    certain: 'It must be the secret.',
    chance: (chance: number) => `It fits every row, and wins at once ${percent(chance)} of the time.`,
    probe: (row: number) => `Row ${row} rules it out as the secret, but it sorts the codes that fit well.`,
    expect: (left: number, count: number) =>
      `On average it leaves about ${number(left)} of the ${codes(count)}.`,
  },
  scoring: {
    compare: (guess: string, row: number) =>
      `Compare ${guess}, in row ${row}, with your secret, one position at a time.`,
    answer: (row: number, feedback: string) => `The feedback for row ${row} is ${feedback}.`,
  },
  review: {
    won: 'You found the secret.',
    wonAgainstOdds: (count: number) => `You found the secret, with ${number(count)} codes still possible.`,
    sound: (left: number) => `A good guess: on average it leaves about ${codes(left)}.`,
    close: (best: string) => `Too close to ${best} for a sample of the codes to tell them apart.`,
    slightly: (best: string) => `A reasonable guess; ${best} was only slightly better.`,
    fewer: (best: string, bestLeft: number, left: number) =>
      `With ${best} you would have had about ${codes(bestLeft)} left instead of ${number(left)}.`,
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
}
