import { randomInt } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { deriveSeed } from '@core/contract/random'
import { LEVELS, PUZZLE_RANGES, USUAL_PUZZLE, type Level } from '@core/games/mastermind/puzzle'
import { COLOUR_SYMBOLS } from '@core/games/mastermind/rules/pegs'
import { describePegs } from '@core/games/mastermind/wording'
import { puzzleWords as words } from '@core/messages/commands/puzzle'
import { forkJoin } from '../pool/fork-join'
import type { DefineCommand } from './command'
import { en } from './english'
import { print, showProgress } from './output'
import { wholeNumberIn } from './usage'

const RANGES = {
  ...PUZZLE_RANGES,
  level: { min: 1, max: LEVELS.length },
  count: { min: 1, max: 10_000 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
}
const PUZZLES_A_PIECE = 20

type Flags = Partial<Record<keyof typeof RANGES, string>> & { json?: true }

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .option('--level <N>', words.help.level)
    .option('--positions <N>', words.help.positions)
    .option('--colours <N>', words.help.colours)
    .option('--count <N>', words.help.count)
    .option('--seed <N>', words.help.seed)
    .option('--json', words.help.json)
    .action(async (flags: Flags) => {
      const usual = { ...USUAL_PUZZLE, count: 1, seed: randomInt(1_000_000) }
      const read = (name: keyof typeof RANGES): number =>
        wholeNumberIn(`--${name}`, flags[name] ?? String(usual[name]), RANGES[name])
      const kind = { level: read('level') as Level, positions: read('positions'), colours: read('colours') }
      const [count, seed] = [read('count'), read('seed')]
      const deals = Array.from({ length: count }, (_, number) => ({
        ...kind,
        seed: deriveSeed(seed, number),
      }))
      const answers: string[] = []

      if (!flags.json) await print(`${words.rules(kind.positions, COLOUR_SYMBOLS.slice(0, kind.colours))}\n`)
      await forkJoin({
        pieces: Array.from({ length: Math.ceil(count / PUZZLES_A_PIECE) }, (_, piece) =>
          deals.slice(piece * PUZZLES_A_PIECE, (piece + 1) * PUZZLES_A_PIECE),
        ),
        workers: availableParallelism(),
        run: (piece, signal) => pool.background('makePuzzles', piece, { signal }),
        async join(puzzles) {
          for (const { rows, answer, steps } of puzzles) {
            const number = answers.push(answer)
            const lines = flags.json
              ? [
                  JSON.stringify({
                    ...kind,
                    rows: rows.map(({ guess, feedback }) => ({ guess, ...feedback })),
                    answer,
                    steps,
                  }),
                ]
              : [
                  `\n${words.heading(number, kind.level)}`,
                  ...rows.map(
                    ({ guess, feedback }) => `  ${[...guess].join(' ')}    ${describePegs(feedback, en)}`,
                  ),
                ]
            await print(`${lines.join('\n')}\n`)
          }
          showProgress(answers.length / count)
        },
      })
      const key = answers.map((answer, index) => `  ${index + 1}. ${answer}\n`)
      if (!flags.json) await print(`\n${words.answers(seed)}\n${key.join('')}`)
    })
