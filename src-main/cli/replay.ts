import { excerpt } from '@core/contract/refusal'
import { replayWords as words } from '@core/messages/commands/replay'
import { STANDARD_INPUT } from '../files/errors'
import { replayFile, type Replayed } from '../jobs/replay'
import type { DefineCommand } from './command'
import { en } from './english'
import { findingsText } from './findings-text'
import { print, showProgress } from './output'
import { badUsage } from './usage'

function matchesText(matches: readonly Replayed[]): string {
  const lines = matches.map(({ id, game, moves, outcome, stacks }) =>
    words.match(excerpt(id, 64), game, moves, stacks ? words.stacks(stacks) : words.outcome(outcome)),
  )
  return `${[...lines, words.total(matches.length)].join('\n')}\n`
}

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .argument('[FILE]', words.help.file)
    .option('--json', words.help.json)
    .action(async (path: string | undefined, { json }: { json?: true }) => {
      if (path === undefined) throw badUsage(words.needsFile)
      // A utility process cannot reach this one's standard input or pipes.
      const isPipe = path === STANDARD_INPUT || path.startsWith('/dev/')
      const found = await (isPipe
        ? replayFile(path, { t: en, progress: showProgress })
        : pool.background('replayFile', path, { onProgress: showProgress }))
      if ('matches' in found) {
        const { matches } = found
        return print(json ? `${JSON.stringify({ games: matches.length, matches })}\n` : matchesText(matches))
      }
      const { findings } = found
      const { seed: _none, ...report } = findings.report
      await print(json ? `${JSON.stringify(report)}\n` : findingsText(findings))
    })
