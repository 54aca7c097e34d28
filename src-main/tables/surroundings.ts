import type { Profile } from '@core/api'
import type { TableEvent, TimedThought } from '@core/api/tables'
import type { Seat } from '@core/contract/seats'
import type { Match } from '@core/match/match'
import type { Messages } from '@core/messages'
import type { History } from '../storage/history'
import type { Saves } from '../storage/saves'

export type PlayerSaves = Pick<Saves, 'get' | 'save' | 'remove'>

/** What one table needs of the rest of the app. */
export interface TableSurroundings {
  profile: { current: Pick<Profile, 'settings' | 'preferences' | 'memory'>; t: Messages }
  history: Pick<History, 'add'>
  /** For the seat whose turn it is: a computer's, a bot's, or that of a guest who has a stand-in. */
  chooseMove(match: Match, seat: Seat, signal: AbortSignal): Promise<TimedThought>
  send(event: TableEvent): void
}

/** What the window's tables need besides. */
export interface Surroundings extends TableSurroundings {
  savesOf(player: string): PlayerSaves
  history: Pick<History, 'add' | 'hasPlayed' | 'finishedDaily'>
}
