import { and, number, plural } from '@core/messages/en/formats'
import { coach } from './coach'
import { notes } from './notes'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# guess', '# guesses')

export const options = {
  mode: {
    label: 'Mode',
    values: { breaker: 'Breaker', maker: 'Maker', duel: 'Duel', chosen: 'A friend’s secret' },
  },
  positions: { label: 'Positions' },
  attempts: { label: 'Attempts' },
  cheating: {
    label: 'Allow cheating',
    help: 'In Maker, your feedback counts as typed and the secret may stay in your head.',
  },
}

export const shared = {
  score: guesses,
  finished: (score: number) => `Held out for ${guesses(score)}`,
  turnsLabel: 'Guesses a game',
  review: {
    lossNote: 'Running out of tries counts as one guess more.',
    startLabel: 'Expected at the start',
    standingLabel: 'Guesses to expect in all',
    standing: (value: number) => number(-value, 1),
    amount: (count: number) => plural(Number(count.toFixed(1)), '# guess', '# guesses'),
    themes: { contradiction: 'A guess that could not win', 'weak-guess': 'A guess that finds out little' },
  },
}

export const words = {
  ruleBook: {
    breaker: 'You guess the computer’s secret.',
    maker: 'The computer guesses yours and you give the feedback.',
    duel: 'Each guesses the other’s secret in turn; finding both in one round is a draw.',
    cheating:
      'In Maker with cheating allowed, your feedback counts as typed; once no code fits, the game names the wrong row and lets you correct it.',
    honest: 'Without cheating you type the secret first, and wrong feedback is refused.',
  },
  turnsLabel: shared.turnsLabel,
  opponent: 'Opponent',
  mode: options.mode,
  tooFewColours: 'Without repeats there must be at least as many colours as positions.',
  modeHelp: {
    breaker: 'You guess the computer’s secret.',
    maker: 'The computer guesses yours.',
    duel: 'Each guesses the other’s.',
  },
  digits: (positions: number) => `${positions} digits`,
  attempts: (attempts: number) => `${attempts} attempts`,
  noRepeats: 'no repeats',
  people: {
    secretSet: (name: string) => `${name} has set a secret.`,
    cracked: (name: string, count: number) => `${name} found the secret in ${guesses(count)}.`,
    missed: (name: string) => `${name} did not find the secret.`,
    modeHelp: {
      maker: 'One sets the secret, and the other breaks it. The game gives the feedback.',
      duel: 'Each sets a secret for the other, and you race to break them.',
    },
    forFriend: 'Set a secret for a friend',
    forFriendHelp: (positions: number, symbols: string) =>
      `Type ${positions} of ${symbols}. Whoever plays the game code has to find them.`,
  },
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
    last: 'Your last guess.',
    lastReply: 'Your secret has been found. One last guess, for a draw.',
    awaitReply: 'You found it. The other side has one last guess.',
    setting: (name: string) => `${name} is setting a secret.`,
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
    pasted: 'The rows were pasted in.',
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
    noAttemptLeft: 'The history leaves no attempt to play.',
    secretNeeded: 'Type your secret first.',
    impossible: 'No code could ever give that feedback.',
    unchanged: 'That is what the row already says.',
    wrongFeedback: (right: string) => `That is not right. Your secret gives ${right}.`,
  },
  notation: {
    badRow: (row: number, text: string, example: string) =>
      `Row ${row} of the history, “${text}”, is not like ${example}.`,
    inRow: (row: number, problem: string) => `Row ${row} of the history: ${problem}`,
    tooMany: (limit: number) => `A history may have up to ${limit} rows.`,
    whichSymbols: (used: string, count: number) =>
      `The history uses ${used}, which does not tell what all ${count} symbols are. Name them.`,
    ambiguous: (feedback: string, example: string) =>
      `“${feedback}” does not tell which pegs are exact and which misplaced. Write it as in ${example}.`,
    nothingFits: (row: number) => `No code fits the history, from row ${row} on.`,
    next: (guess: string) => `Next guess: ${guess}.`,
    paste: 'Paste a history',
    label: 'Rows so far',
    help: (example: string) => `A guess and its feedback on each line, such as ${example}.`,
    symbols: 'Symbols, in order',
    badSymbols: (count: number) => `Give ${count} different letters or digits.`,
    tooManyColours: (count: number) => `The history names more than ${count} colours.`,
    playOn: 'Play on from here',
  },
  doubts: {
    rowFull: (symbol: string) => `The row is full, so ${symbol} was not placed.`,
    overflowed: (code: string) => `You typed more than the row holds. Press Enter again to play ${code}.`,
    repeated: (row: number) => `Row ${row} was this very guess. Guess it again to play it anyway.`,
  },
  wrongSeats: 'Breaker has one player; Maker and Duel have two.',
  codesFit: (count: number, exact: boolean): string =>
    exact ? plural(count, '# code fits.', '# codes fit.') : `About ${number(count)} codes fit.`,
  coach,
  notes,
}
