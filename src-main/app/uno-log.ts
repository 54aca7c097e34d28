/** The Uno log that is open in the viewer. The page asks about it, but never names a path. */
import { basename } from 'node:path'
import { refusalOf } from '../files/uno-log'
import type { Handlers } from './ipc'
import type { Services } from './services'

/** Games that are reached so soon that the warm process can be spared for it. */
const NEAR_GAMES = 1000

let openPath = ''

/** A file with no turn to show is refused here, and the window stays as it is. */
export async function openUnoLog({ pool, page }: Services, path: string): Promise<void> {
  const { lines, fault } = await pool.quick('findUnoGame', { path, game: 0 })
  if (fault && lines.length === 0) throw refusalOf(path, fault)
  openPath = path
  page.deliver(() => ({ type: 'uno-log', file: basename(path) }))
}

export function unoLogHandlers({ pool }: Services): Handlers<'uno-log:check' | 'uno-log:game'> {
  return {
    'uno-log:game': (game, { signal }) =>
      pool[game < NEAR_GAMES ? 'quick' : 'background']('findUnoGame', { path: openPath, game }, { signal }),
    async 'uno-log:check'(_, { signal, progress }) {
      const { findings, fault } = await pool.background('checkUnoLog', openPath, {
        signal,
        onProgress: progress,
      })
      return { games: findings.report.games, fault }
    },
  }
}
