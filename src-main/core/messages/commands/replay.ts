import { plural } from '../en/formats'

export const replayWords = {
  summary: 'Play a saved match, a history export, hand histories or an Uno log through the rules',
  help: {
    file: 'A match, an export, a .phh or .phhs, or a log of one or many games; - is standard input',
    json: 'Print the outcomes, or a log’s statistics, as JSON',
  },
  needsFile: 'Name a match, an export or a log file, or - for standard input.',
  match: (id: string, game: string, moves: number, ending: string) =>
    `${id}: ${game}, ${plural(moves, '# move', '# moves')}, ${ending}`,
  outcome: (outcome?: { results: string[]; scores: number[] } | null) =>
    outcome?.results.map((result, seat) => `${result} (${outcome.scores[seat]})`).join(', ') ?? 'not over',
  stacks: (stacks: number[]) => `stacks ${stacks.join(', ')}`,
  total: (games: number) => `${plural(games, '# game', '# games')}, every move legal`,
}
