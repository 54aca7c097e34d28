import type { LogFormat } from '@core/contract/log-format'
import { ExcerptFinder } from './excerpt'
import { LogReader, LONGEST_LINE } from './reader'
import { describeReason, type LogReason } from './reasons'

export const log: LogFormat = {
  longestLine: LONGEST_LINE,
  checker: (game) => new LogReader({ game }),
  finder: (game) => new ExcerptFinder(game),
  describe: describeReason,
  isForeign: ({ code }: LogReason) => code === 'not-a-log',
}
