/** Why a log is refused. */
import type { Messages } from '../../../messages'
import type { Card, Colour } from '../cards'
import type { UnoRejection } from '../types'
import { cardName } from '../words'

export type LogReason =
  | {
      code:
        | 'not-a-log'
        | 'empty'
        | 'malformed'
        | 'cut-off'
        | 'no-deal'
        | 'early-deal'
        | 'bad-deal'
        | 'bad-colour'
        | 'bad-cards'
    }
  | { code: 'unknown-word' | 'other-rules' | 'wrong-kind'; word: string }
  | {
      code:
        | 'long-line'
        | 'bad-players'
        | 'wrong-number'
        | 'wrong-seat'
        | 'overdrawn'
        | 'underdrawn'
        | 'overplayed'
      number: number
    }
  | { code: 'extra-copy'; card: Card }
  | { code: 'no-match'; card: Card; top: Card; colour: Colour }
  | { code: 'illegal'; rejection: UnoRejection['code'] }

export interface LogFault {
  /** Counted from 1. */
  line: number
  reason: LogReason
  /** Whether a game had begun, which can then be replayed up to the fault. */
  isInGame: boolean
}

export function describeReason(reason: LogReason, say: Messages): string {
  const { faults, rejections } = say.games.uno
  if ('word' in reason) return faults[reason.code](reason.word)
  if ('number' in reason) return faults[reason.code](reason.number)
  switch (reason.code) {
    case 'extra-copy':
      return faults[reason.code](cardName(reason.card, say))
    case 'no-match':
      return faults[reason.code](cardName(reason.card, say), cardName(reason.top, say), reason.colour)
    case 'illegal':
      return rejections[reason.rejection]
    default:
      return faults[reason.code]
  }
}
