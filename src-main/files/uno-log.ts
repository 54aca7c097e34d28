import { describeReason, type LogFault } from '@core/games/uno/log/reasons'
import type { Refusal } from '@core/refusal'
import { badLine } from './errors'

export function refusalOf(path: string, { line, reason }: LogFault): Refusal {
  return badLine(path, line, (say) => describeReason(reason, say))
}
