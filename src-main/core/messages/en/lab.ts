import { number, percent, plural } from './formats'

interface Lengths {
  label: string
  a: number
  b: number
}

interface Rates {
  nameA: string
  nameB: string
  a: number
  b: number
}

const lengths = ({ label, a, b }: Lengths): string => `${label}: ${number(a, 2)} in A, ${number(b, 2)} in B.`
const rates = ({ nameA, nameB, a, b }: Rates): string =>
  `${nameA} wins ${percent(a, 1)} in A; ${nameB} wins ${percent(b, 1)} in B.`

export const lab = {
  tagline: 'Put players and house rules to the test, in up to ten million games.',
  game: 'Game',
  setup: (letter: string) => `Set-up ${letter}`,
  compare: 'Compare with a second set-up',
  rules: 'All rules',
  games: 'Games',
  seed: 'Seed',
  newSeed: 'New seed',
  fixedSeats: 'Keep the seats fixed',
  run: 'Run',
  running: 'Simulation',
  empty: 'Choose players and rules, then run. The results appear here as the games are played.',
  progress: (done: number, total: number) => `${number(done)} of ${number(total)} games`,
  secondsLeft: (seconds: number) => `About ${plural(seconds, '# second', '# seconds')} left`,
  minutesLeft: (minutes: number) => `About ${plural(minutes, '# minute', '# minutes')} left`,
  finished: (games: number, seed: string) =>
    `Played ${plural(games, '# game', '# games')} with seed ${seed}.`,
  cancelled: (games: number) => `Cancelled after ${plural(games, '# game', '# games')}, which are kept.`,
  players: 'Players',
  draws: 'Draws',
  unfinished: 'Unfinished',
  wins: 'Wins',
  winRate: 'Win rate',
  winRates: 'Win rate, with 95% intervals',
  placing: 'Placing',
  placings: 'Placings',
  place: (place: number) => `Place ${place}`,
  statistics: 'Statistics',
  lengths: 'Game length',
  spread: (sd: number, min: number, max: number) => `sd ${number(sd, 2)}, ${number(min)} to ${number(max)}`,
  interval: (low: string, high: string) => `${low} to ${high}`,
  within: (heading: string, label: string) => `${heading}: ${label}`,
  showTable: 'Show as a table',
  watch: 'Watch a game',
  shortest: 'Shortest',
  longest: 'Longest',
  gameNumber: 'Game number',
  open: 'Open',
  replayOf: (game: number) => `Lab game ${number(game)}`,
  export: 'Export',
  formats: { json: 'JSON', csv: 'CSV', classic: 'Classic report', log: 'Log' },
  verdict: {
    title: 'Is the difference real?',
    identical: 'A and B came out exactly alike. Change a player or a rule in one of them.',
    tooFew: (games: number) => `It takes at least ${games} games of each to tell.`,
    longer: (found: Lengths) => `Games are longer in B, and the difference is real. ${lengths(found)}`,
    shorter: (found: Lengths) => `Games are shorter in B, and the difference is real. ${lengths(found)}`,
    sameLength: (found: Lengths) => `Any difference in length could be chance. ${lengths(found)}`,
    winsDiffer: (found: Rates) => `The difference in wins is real. ${rates(found)}`,
    winsAlike: (found: Rates) => `Any difference in wins could be chance. ${rates(found)}`,
  },
}
