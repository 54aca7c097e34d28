import type { GameMessages } from '../game-messages'
import { and, number, plural } from './formats'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# guess', '# guesses')
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')

const options = {
  mode: { label: 'Mode', values: { breaker: 'Breaker', maker: 'Maker', duel: 'Duel' } },
  positions: { label: 'Positions' },
  attempts: { label: 'Attempts' },
  cheating: {
    label: 'Allow cheating',
    help: 'In Maker, your feedback counts as typed and the secret may stay in your head.',
  },
}

const modes = [
  'Breaker: you guess the computer’s secret. Maker: the computer guesses yours and you give the feedback. Duel: each guesses the other’s secret in turn; finding both in one round is a draw.',
  'In Maker with cheating allowed, your feedback counts as typed; once no code fits, the game names the wrong row and lets you correct it. Without cheating you type the secret first, and wrong feedback is refused.',
]

const shared = {
  score: guesses,
  turnsLabel: 'Guesses a game',
  review: { standingLabel: 'Information gained', standing: bits, amount: bits },
}

export const codeGames = {
  turnsLabel: shared.turnsLabel,
  opponent: 'Opponent',
  modeHelp: {
    breaker: 'You guess the computer’s secret.',
    maker: 'The computer guesses yours.',
    duel: 'Each guesses the other’s.',
  },
  digits: (positions: number) => `${positions} digits`,
  attempts: (attempts: number) => `${attempts} attempts`,
  noRepeats: 'no repeats',
  yourGuesses: 'Your guesses',
  theirGuesses: (name: string) => `${name}’s guesses`,
  theirSecret: 'The secret',
  yourSecret: 'Your secret',
  hidden: 'Hidden',
  inYourHead: 'In your head',
  row: (row: number) => `Row ${row}`,
  slot: (position: number, content: string) => `Position ${position}: ${content}`,
  heldSlot: (position: number, content: string) => `Position ${position}: ${content}, held`,
  empty: 'empty',
  wrong: 'Wrong',
  actions: {
    enter: 'Place',
    move: 'Move',
    change: 'Change',
    erase: 'Erase',
    clear: 'Clear',
    hold: 'Hold',
    guess: 'Guess',
    setSecret: 'Set secret',
    keepSecret: 'Keep it in my head',
    typeSecret: 'Type my secret',
    confirm: 'Confirm',
    correct: 'Correct the row',
    otherRow: 'Other row',
  },
  prompts: {
    secret: 'Choose your secret.',
    secretOrKeep: 'Choose your secret, or keep it in your head.',
    guess: (row: number, attempts: number) => `Guess ${row} of ${attempts}.`,
    feedback: (row: number) => `Score the guess in row ${row}.`,
    reveal: 'No code fits that feedback. Type your secret to find the wrong row.',
    mend: (wrong: number[], right: string): string =>
      wrong.length === 1
        ? `No code fits: row ${wrong[0]} is wrong. It should be ${right}.`
        : `No code fits: rows ${rows(wrong)} are wrong. Row ${wrong[0]} should be ${right}.`,
  },
  events: {
    secretTyped: 'You set your secret.',
    secretKept: 'Your secret stays in your head.',
    asked: (name: string, guess: string) => `${name} guesses ${guess}.`,
    yours: (row: number, guess: string, feedback: string) => `Row ${row}, ${guess}: ${feedback}.`,
    theirs: (name: string, row: number, guess: string, feedback: string) =>
      `${name}, row ${row}, ${guess}: ${feedback}.`,
    corrected: (row: number, feedback: string) => `Row ${row} corrected: ${feedback}.`,
    nothingFits: 'No code fits the feedback given.',
  },
  results: {
    cracked: (count: number) => `You found the secret in ${guesses(count)}.`,
    missed: (secret: string) => `The secret was ${secret}.`,
    theyCracked: (name: string, count: number) => `${name} found your secret in ${guesses(count)}.`,
    theyMissed: (name: string, count: number) => `${name} did not find your secret in ${guesses(count)}.`,
    luckyOpening: 'It did not peek: your secret happened to be its opening guess.',
    bothCracked: (count: number) => `You both found the secret in ${guesses(count)}.`,
    misled: (wrong: number[]): string =>
      wrong.length === 1
        ? `The feedback in row ${wrong[0]} was wrong.`
        : `The feedback in rows ${rows(wrong)} was wrong.`,
  },
  rejections: {
    length: (positions: number) => `A code has ${positions} positions.`,
    symbol: (symbol: string) => `“${symbol}” is not used in this game.`,
    repeat: (symbol: string) => `${symbol} is used twice, and this game has no repeats.`,
    notNow: 'That cannot be done now.',
    secretNeeded: 'Type your secret first.',
    impossible: 'No code could ever give that feedback.',
    unchanged: 'That is what the row already says.',
    wrongFeedback: (right: string) => `That is not right. Your secret gives ${right}.`,
  },
  wrongSeats: 'Breaker has one player; Maker and Duel have two.',
  codesFit: (count: number, exact: boolean): string =>
    exact ? plural(count, '# code fits.', '# codes fit.') : `About ${number(count)} codes fit.`,
}

export const mastermind = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Break a code of colours.',
  intro: [
    'Find the hidden row of colours. Type their digits, then press Enter.',
    'A filled dot is a peg in the right place. A ring is a right colour in the wrong place.',
  ],
  rules: [
    'The secret is a row of coloured pegs. Each guess earns a filled dot for every peg of the right colour in the right place (exact), and a ring for every other peg whose colour is left over in the secret (misplaced). The order of dots and rings means nothing.',
    ...modes,
    'Hold a peg to carry it into your next row.',
  ],
  options: {
    ...options,
    colours: { label: 'Colours' },
    repeats: { label: 'Allow repeated colours', help: 'In secrets and guesses alike.' },
    maxRandomDraws: {
      label: 'Most random draws',
      help: 'For a secret without repeats. Positions still empty then take the lowest unused colours.',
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
  /** Beside the dots, in about twelve letters. */
  exactCount: (count: number) => `${count} exact`,
  misplacedCount: (count: number) => `${count} misplaced`,
  feedback: (exact: number, misplaced: number) => `${exact} exact, ${misplaced} misplaced`,
  tooFewColours: 'Without repeats there must be at least as many colours as positions.',
  knuthLimit: (limit: number, codes: number) =>
    `Knuth plays up to ${number(limit)} codes, and this size has ${number(codes)}.`,
} satisfies GameMessages & Record<string, unknown>

export const plusMinus = {
  ...shared,
  name: 'Plus/Minus',
  tagline: 'Close in on a number, digit by digit.',
  intro: [
    'Find the hidden digits. Type a guess, then press Enter.',
    'Each digit is told whether the secret’s is higher (+), lower (−) or right (=).',
  ],
  rules: [
    'The secret is a row of digits from 0 to 9, which may repeat. Each digit of a guess gets a sign: + if the secret’s digit is higher, − if it is lower, = if it is right.',
    ...modes,
  ],
  options,
  computers: {
    expert: { name: 'Expert', style: 'Halves each digit’s range, and never needs five guesses.' },
  },
  signs: { '+': 'higher', '-': 'lower', '=': 'right' },
  signsNeeded: 'Give each digit a sign.',
  contradiction: (position: number, row: number, earlierRow: number) =>
    `No code fits: digit ${position} in row ${row} contradicts row ${earlierRow}. Correct either row.`,
} satisfies GameMessages & Record<string, unknown>
