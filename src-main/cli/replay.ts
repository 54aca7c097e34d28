import { cli } from '@core/messages/cli'
import { refusalOf } from '../files/uno-log'
import type { Command } from './command'
import { findingsText } from './findings-text'
import { print, showProgress } from './output'
import { badUsage } from './usage'

export const replay: Command = {
  help: cli.replay,
  flags: { json: { type: 'boolean' } },
  maxOperands: 1,

  async run(args, { pool }) {
    const path = args.operands.at(0)
    if (path === undefined) throw badUsage(cli.replay.needsFile)
    const { findings, fault } = await pool.quick('checkUnoLog', path, { onProgress: showProgress })
    if (fault) throw refusalOf(path, fault)
    const { seed: _none, ...report } = findings.report
    await print(args.has('json') ? `${JSON.stringify(report)}\n` : findingsText(findings))
  },
}
