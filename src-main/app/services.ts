import type { BrowserWindow } from 'electron'
import type { Tables } from '../tables/tables'
import type { Pool } from '../pool/pool'
import type { History } from '../storage/history'
import type { Players } from '../storage/players'
import type { Writer } from '../storage/writer'
import type { Page } from './page'
import type { LiveProfile } from './profile'

/** What the running app is made of. */
export interface Services {
  window: BrowserWindow
  writer: Writer
  page: Page
  profile: LiveProfile
  pool: Pool
  tables: Tables
  history: History
  players: Players
}
