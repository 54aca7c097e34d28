/** The sentences of an argument. Amounts are spelt out, since a digit would read as a colour. */
import { and, capital, or } from '@core/messages/en/formats'
import { list, rowsNamed } from '../../../shared/code-game/messages/en/coach'

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight']
const spelt = (count: number): string => NUMBERS[count] ?? String(count)
const counted = (count: number, noun: string): string => `${spelt(count)} ${noun}${count === 1 ? '' : 's'}`
const pegs = (count: number): string => counted(count, 'peg')
const exacts = (count: number): string => counted(count, 'exact peg')
const times = (count: number): string => ['once', 'twice'][count - 1] ?? counted(count, 'time')
const places = (positions: number[]): string =>
  `position${positions.length === 1 ? '' : 's'} ${list(positions)}`
const are = (colours: string[]): string => `${and(colours)} ${colours.length === 1 ? 'is' : 'are'}`
const occur = (colours: string[]): string =>
  `${and(colours)} ${colours.length === 1 ? 'occurs' : 'each occur'}`
const gained = (row: number, gain: number, noun: string): string =>
  gain === 0 ? `they have as many ${noun}s` : `row ${row} has ${counted(gain, noun)} more`

export const reasoning = {
  absent: (colours: string[]) => `the secret has no ${or(colours)}`,
  present: (colours: string[]) => `${are(colours)} in the secret`,
  atLeast: (colours: string[], count: number) => `${occur(colours)} at least ${times(count)}`,
  atMost: (colours: string[], count: number) => `${occur(colours)} at most ${times(count)}`,
  at: (colour: string, positions: number[]) => `${colour} is at ${places(positions)}`,
  notAt: (colour: string, positions: number[]) => `${colour} is not at position ${or(positions.map(String))}`,
  clauses: (clauses: string[]) => clauses.join('; '),
  so: (facts: string) => `So ${facts}.`,
  given: (facts: string) => `You can already tell that ${facts}.`,

  blank: (row: number) => `Row ${row} scored nothing.`,
  noExact: (row: number) => `Row ${row} has no exact peg, so none of its colours is where it stood.`,
  marked: (row: number) => `Row ${row} tells how each of its pegs fared.`,
  limit: (row: number, total: number) => `Row ${row} scores only ${pegs(total)}.`,
  earned: (count: number, colours: string[]) =>
    `${capital(and(colours))} already ${colours.length === 1 ? 'earns' : 'earn'} it ${pegs(count)}.`,
  allScore: (row: number) => `Every peg of row ${row} scores.`,
  oneMisses: (row: number, misses: number) => `All but ${pegs(misses)} of row ${row} score.`,
  needed: (row: number, total: number, possible: number) =>
    `Row ${row} scores ${pegs(total)}, and only ${spelt(possible)} of its pegs can still score.`,
  scores: (row: number, total: number) => `Row ${row} scores ${pegs(total)}.`,
  apart: (rows: number[], totals: number[]) =>
    `Rows ${list(rows)} share no possible colour, and score ${totals.map(spelt).join(' plus ')} pegs.`,
  thatIsAll: (count: number) => `That is all ${spelt(count)}.`,
  withKnown: (colours: string[], count: number) => `With ${and(colours)}, that is all ${spelt(count)}.`,
  filled: (colours: string[]) => `Every position is needed for ${and(colours)}.`,
  supply: (supply: number, open: number) =>
    `The colours that are left can supply only ${pegs(supply)}, for ${counted(open, 'position')}.`,
  supplyBeside: (row: number, supply: number, open: number) =>
    `The colours of row ${row} leave ${counted(open, 'position')} to fill, and the others can supply only ${pegs(supply)}.`,
  onlyColour: (position: number) => `Only one colour is left for position ${position}.`,
  onlyPlace: (colour: string) => `${capital(colour)} is in the secret, and has nowhere else to go.`,
  usedUp: (colour: string) => `${capital(colour)} is already placed as often as it can occur.`,
  exactsFound: (row: number, positions: number[]) =>
    `Row ${row} has ${exacts(positions.length)}, already found at ${places(positions)}. Its other pegs are not exact.`,
  exactsLeft: (row: number, positions: number[]) =>
    `Row ${row} has ${exacts(positions.length)}, and can be right only at ${places(positions)}.`,
  comparePlaces: (rows: number[], positions: number[], ahead: number, gain: number) =>
    `Rows ${list(rows)} differ only at ${places(positions)}, and ${gained(ahead, gain, 'exact peg')}.`,
  compareColours: (row: number, colours: string[], other: number, instead: string[]) =>
    `Row ${row} has the colours of row ${other}, but with ${and(colours)} in place of ${and(instead)}.`,
  compareTotals: (ahead: number, gain: number) =>
    gain === 0 ? 'They score as many pegs.' : `Row ${ahead} scores ${pegs(gain)} more.`,
  leans: 'What is known of those pegs leaves one way for that to happen.',
  suppose: (fact: string) => `Suppose that ${fact}.`,
  then: (facts: string) => `Then ${facts}.`,
  thenBy: (row: number, facts: string) => `Then, by row ${row}, ${facts}.`,
  wouldScore: (row: number, would: number, scored: number, isExact: boolean) => {
    const amount = isExact ? exacts : pegs
    const bound = would === 0 ? '' : would > scored ? 'at least ' : 'at most '
    return `Row ${row} would have scored ${bound}${amount(would)}, but it scored ${scored === 0 ? 'none' : spelt(scored)}.`
  },
  noColour: (position: number) => `No colour would be left for position ${position}.`,
  noRoom: (colour: string) => `${capital(colour)} would have nowhere to go.`,
  tooOften: (colour: string) => `${capital(colour)} would occur too often.`,
  overfull: 'The secret would need more pegs than it has.',

  nudges: {
    read: (row: number) => `What does row ${row} rule out?`,
    count: (rows: number[]) => `Count the pegs that ${rowsNamed(rows)} scored.`,
    countKnown: 'Count the pegs that each colour can still have.',
    position: (position: number) => `What is left for position ${position}?`,
    colour: (colour: string) => `Where can ${colour} go?`,
    exacts: (row: number) => `Which pegs of row ${row} can be exact?`,
    compare: (rows: number[]) => `Compare ${rowsNamed(rows)}.`,
    suppose: (fact: string) => `Suppose that ${fact}. What goes wrong?`,
    notes: 'One of your notes is wrong.',
    readOff: 'Your notes hold the answer.',
    none: 'No short argument gives anything new here.',
  },
  wrongNote: (fact: string) => `Your notes say that ${fact}, but no code that fits the rows agrees.`,
  readOff: 'Each position has only one colour left.',
  openColours: (colours: string[]) =>
    `The rows leave it open how often these occur: ${and(colours)}. A guess can find that out.`,
  openAll: 'More than one mix of colours still fits, so choose a guess that they would score differently.',
  openOrder:
    'The rows settle the colours, but not their order. A guess that moves them about can find that out.',
  checkEach: 'Test a code against each row in turn: only one passes them all.',
  answer: (code: string) => `The answer is ${code}.`,
}
