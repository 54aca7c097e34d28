/** The file of hand histories that is open in the window, and the export of a match as one. */
import { basename } from 'node:path'
import type { HAND_REQUESTS } from '@core/api/hands'
import { gameById } from '@core/games'
import type { Match } from '@core/match/match'
import { writeText } from '../files/write'
import { Cancelled } from '../pool/pool'
import { permissions } from '../tables/seat'
import { saveAs } from './dialogs'
import type { Handlers } from './handler'
import type { Services } from './services'

let open: string

/** A file whose first hand cannot be shown is refused here, and the window stays as it is. */
export async function openHandHistories({ pool, page }: Services, path: string): Promise<void> {
  const { match } = await pool.background('viewHand', { path, index: 0 })
  open = path
  page.deliver(() => ({ type: 'hands', game: match.game, file: basename(path) }))
}

export function handHandlers(services: Services): Handlers<keyof typeof HAND_REQUESTS> {
  const { pool, tables } = services

  /** At a table it is the window's own seat, whichever is asked for. */
  function finishedHands(key: number): { match: Match; seat: number } {
    const table = tables.withKey(key)
    const seat = table?.curtain.viewer
    if (!table || seat === undefined || !permissions(table, seat).review) throw new Cancelled()
    return { match: { ...table.match, cursor: table.referee.finishedMoves }, seat }
  }

  return {
    'hands:view': (choice, { signal }) => pool.background('viewHand', { path: open, ...choice }, { signal }),
    async 'hands:review'(choice, { signal }) {
      const { match } = await pool.background('viewHand', { path: open, ...choice }, { signal })
      return pool.background('review', match, { signal })
    },
    async 'hands:export'({ source, seat }) {
      const hands = typeof source === 'number' ? finishedHands(source) : { match: source, seat }
      const { id, handHistoryExtensions } = gameById(hands.match.game)
      if (!handHistoryExtensions) return
      const name = `${id}.${handHistoryExtensions.at(-1)}`
      await saveAs(
        services,
        name,
        async (file) => writeText(file, await pool.background('writeHands', hands)),
        'PHH',
      )
    },
  }
}
