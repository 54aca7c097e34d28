import { number } from '../en/formats'

export const solveWords = {
  summary: 'Break Mastermind or Plus/Minus codes',
  help: {
    game: 'mastermind or plus-minus',
    positions: '3 to 8 (4, or as many as the guesses of a history have)',
    colours: '3 to 10 (10), typed 1 to 9 and then 0',
    symbols: 'The letters or digits that stand for the colours, such as RGBYOP',
    noRepeats: 'No colour twice, in secrets and guesses',
    strategy: 'simple, knuth or expert (expert)',
    secret: 'Play one secret to the end',
    secrets: 'Play a secret from each line; - is standard input',
    all: 'Play every secret, up to a million',
    history: 'Give the next guess after rows such as "1122:1,0 1344:0,1"; - is standard input',
    json: 'A line of JSON for each result',
  },
  needsOneSource: 'Give exactly one of --secret, --secrets, --all and --history.',
  mastermindOnly: (flag: string) => `${flag} is for mastermind only.`,
  tooManySecrets: (count: number, limit: number) =>
    `--all plays up to ${number(limit)} secrets, and this size has ${number(count)}.`,
  secretsLimit: (limit: number) => `A file may hold up to ${number(limit)} secrets.`,
  noSecrets: (file: string) => `${file} holds no secrets.`,
  badCode: (code: string, problem: string) => `“${code}”: ${problem}`,
  badSymbols: (count: number) => `--symbols takes ${count} different letters or digits, one for each colour.`,
  askForSymbols: (problem: string) => `${problem} Use --symbols, as in --symbols RGBYOP.`,
  contradiction: (position: number, row: number, earlierRow: number) =>
    `No code fits the history: digit ${position} in row ${row} contradicts row ${earlierRow}.`,
  totals: (secrets: number, total: number, worst: number) =>
    `Secrets ${secrets}, total guesses ${total}, mean ${(total / secrets).toFixed(4)}, worst ${worst}`,
}
