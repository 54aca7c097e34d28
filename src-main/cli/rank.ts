import { rankLines, type LineProblem } from '@core/games/poker/read-hands'
import { rankWords as words } from '@core/messages/commands/rank'
import { excerpt } from '@core/contract/refusal'
import { badLine, STANDARD_INPUT } from '../files/errors'
import { MEGABYTE, readLines } from '../files/read'
import type { DefineCommand } from './command'
import { print } from './output'

const LIMITS = { bytes: 100 * MEGABYTE, line: 1000 }
/** So many lines are ranked sooner than a utility process starts. */
const FEW_LINES = 100

function describe(problem: LineProblem): string {
  switch (problem.code) {
    case 'wrong-count':
      return words.wrongCount(problem.count)
    case 'uneven-hands':
      return words.unevenHands(problem.counts)
    case 'ambiguous-vs':
      return words.ambiguousVs
    case 'foreign-letter':
      return words.foreignLetter(excerpt(problem.word), problem.letter, problem.alphabet)
    default:
      return (problem.code === 'bad-card' ? words.badCard : words.repeatedCard)(excerpt(problem.word))
  }
}

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .argument('[FILE]', words.help.file)
    .addHelpText('after', words.help.notation)
    .action(async (path: string = STANDARD_INPUT) => {
      for await (const { first, lines } of readLines(path, LIMITS)) {
        const { verdicts, fault } =
          lines.length <= FEW_LINES ? rankLines(lines) : await pool.quick('rankLines', lines)
        if (verdicts.length > 0) await print(`${verdicts.join('\n')}\n`)
        if (fault) throw badLine(path, first + fault.index, () => describe(fault.problem))
      }
    })
