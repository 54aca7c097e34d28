import { number, plural } from '../en/formats'

/** For `simulate`, `compare` and `tournament`. */
export const simulateWords = {
  summary: {
    simulate: 'Play many games between computer players or bots',
    compare: 'Measure what a rule does to a game',
    tournament: 'Play every pair on the same deals, and rate the players',
  },
  olderMatches: (path: string) => `${path} and any after it are from an earlier run.`,
  help: {
    players: 'Computer players by name, bot files (.js or .ts), folders of them, or names given by --bot',
    games: '1 to 10,000,000 (1000)',
    seed: 'The same seed gives the same output; one is chosen if left out',
    workers: 'Processes to use, 1 to 64 (one a core)',
    rules: 'Uno’s preset: house, standard or family (house)',
    set: 'One of the game’s own options, such as stacking=true or width=30',
    fixedSeats: 'Do not change the seats between games',
    log: 'Write every game of Uno to a log, or every hand of hold’em as PHH',
    matches: 'Write each game to a folder as a saved match: 1.json and so on',
    report: 'Write the standings and each entrant’s faults as one HTML file',
    rows: 'Write CSV with a row a game',
    json: 'Print the report as JSON',
    csv: 'Print the report as CSV',
    classic: 'Print Uno’s report as PLUS_4 does',
    vary: 'An option, with or without values; “rules” for the presets; or “all” for each rule in turn',
    untilClear: 'Stop each pair once its answer is clear; --games is then the most (10000)',
  },
  playerCount: (game: string, min: number, max: number) =>
    `${game} takes ${min === max ? min : `${min} to ${max}`} --players.`,
  aTournament: 'A tournament',
  notForGame: (flag: string, game: string) => `${flag} does not apply to ${game}.`,
  badSet: (text: string) => `--set takes NAME=VALUE, not “${text}”.`,
  overruled: (name: string, setting: string) => `${name} has no effect with ${setting}.`,
  needsVary: 'Say what to change with --vary NAME, --vary NAME=VALUE,… or --vary all.',
  nothingToVary: (game: string) => `${game} has no switches. Name an option with --vary NAME.`,
  tooManyVariants: (limit: number) => `--vary takes up to ${number(limit)} values in all.`,
  oneFormat: 'Give only one of --json, --csv and --classic.',
  needsFile: (flag: string) => `${flag} needs a file: standard output is for the report.`,
  inUse: (flag: string, path: string) => `${flag} would write over ${path}, which this command also uses.`,
  seedChosen: (seed: number) => `Seed ${seed}`,
  heading: (game: string, games: number, seed: number) =>
    `${game}: ${plural(games, '# game', '# games')}, seed ${seed}`,
  pair: (one: string, other: string) => `${one} against ${other}`,
  better: 'Better',
  forfeited: 'Some games were forfeited.',
  faultCount: (count: number, game: number, rival: string) =>
    `${count > 1 ? `${number(count)} times, first in` : 'In'} game ${number(game)} against ${rival}.`,
  real: '*',
  realMeans: '* More than chance would make it, allowing for the number of comparisons.',
}
