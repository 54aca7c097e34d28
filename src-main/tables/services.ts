import type { Profile } from '@core/api'
import type { TimedThought } from '@core/api/seat'
import type { TableEvent } from '@core/api/tables'
import type { Match } from '@core/match/match'
import type { Turn } from '@core/match/thinking'
import type { Messages } from '@core/messages'
import type { Pool } from '../pool/pool'
import type { History } from '../storage/history'

/** What a table needs of the rest of the app. */
export interface TableServices {
  profile: { current: Pick<Profile, 'settings' | 'preferences' | 'memory'>; t: Messages }
  history: Pick<History, 'add'>
  pool: Pick<Pool, 'quick' | 'background'>
  /** For the seat whose turn it is: a computer's, a bot's, or that of a person who has a stand-in. */
  chooseMove(match: Match, turn: Turn, signal: AbortSignal): Promise<TimedThought>
  send(event: TableEvent): void
}
