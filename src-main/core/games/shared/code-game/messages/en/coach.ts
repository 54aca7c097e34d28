import { and, number, percent, plural } from '@core/messages/en/formats'

export const list = (numbers: number[]): string => and(numbers.map(String))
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
  },
  scoring: {
    compare: (guess: string, row: number) =>
      `Compare ${guess}, in row ${row}, with your secret, one position at a time.`,
    answer: (row: number, feedback: string) => `The feedback for row ${row} is ${feedback}.`,
  },
  review: {
    fewer: (best: string, bestLeft: number, left: number) =>
      `${best} finds out more: on average it leaves about ${codes(bestLeft)}, and your guess ${number(left, 1)}.`,
    onlyCode: (best: string) => `Only ${best} still fitted every row.`,
    couldWin: (best: string) => `${best} fitted every row, so it could have won at once.`,
    contradicts: (row: number, feedback: string) =>
      `Your guess contradicts row ${row}, which would have read ${feedback} had it been the secret.`,
    nothingNew: (best: string, left: number, count: number) =>
      `The rows already showed what this guess would score, so it found out nothing. ${best} would have cut the ${codes(count)} to about ${number(left, 1)}.`,
    found: 'You worked out the only code that fitted every row.',
    oneIn: (count: number) =>
      `It was one of the ${codes(count)} that fitted every row, so it could win at once.`,
    easier: (best: string) =>
      `Your guess leaves no more codes than ${best} does, but they take longer to tell apart.`,
    lastTry: 'This was the last try, and a code that is not found counts as one guess more.',
  },
  leaves: (left: number, count: number) =>
    `On average it leaves about ${number(left, 1)} of the ${codes(count)}.`,
  settles: 'Whatever it scores, you will then know the secret.',
}
