/** The code games as users' bots see them. A bot only ever guesses: the rest is done for it. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import type { Solver } from './bots'
import type { Code, Row } from './code'
import type { CodeOptions, CodeTypes, Scoring } from './types'

interface CodeBotTypes<Options extends CodeOptions, BotRow> {
  options: Options
  view: { rows: BotRow[]; symbols: string }
  move: Code
  event: { type: 'scored'; seat: number } & BotRow
}

export function codeProtocol<Options extends CodeOptions, Feedback, BotRow>(
  scoring: Scoring<Options, Feedback>,
  solver: Solver<Options, Feedback>,
  writeRow: (row: Row<Feedback>) => BotRow,
): BotProtocol<CodeTypes<Options, Feedback>, CodeBotTypes<Options, BotRow>> {
  return {
    view: ({ options, puzzles, side }) => ({
      rows: puzzles[side].rows.map(writeRow),
      symbols: scoring.symbols(options),
    }),
    event: (event) =>
      event.type === 'scored' ? { type: 'scored', seat: event.seat, ...writeRow(event) } : undefined,
    writeMove: (move) => (move.type === 'guess' ? move.code : ''),
    readMove: (answer) => (typeof answer === 'string' ? { type: 'guess', code: answer } : undefined),
    routine({ options, phase, pending, puzzles: [, { secret, rows }] }, random) {
      if (phase === 'audit') return { type: 'audit', fits: solver.codesLeft(options, rows).count > 0 }
      if (phase === 'secret') return { type: 'secret', code: scoring.drawSecret(options, random) }
      if (secret !== null && pending !== null)
        return { type: 'feedback', feedback: scoring.score(secret, pending) }
      return undefined
    },
  }
}
