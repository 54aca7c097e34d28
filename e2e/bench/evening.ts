/** Whole games of Family Uno on phones in a real browser, with the computers at their usual pace. It needs a display. */
import { AT_THE_TABLE, FAMILY } from '@core/games/uno/rules/switches'
import { DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { Parlour } from '../support/app'
import { launchBrowser, Phones } from '../support/guests'
import { stageTable } from '../support/staged-table'
import { tapToTheEnd } from '../support/tapping'
import type { Figure } from './figure'

const TABLES = [
  ['guest', 'guest', 'guest', 'guest'],
  ['guest', 'guest', 'guest', 'guest', 'wise'],
]

export async function measure(): Promise<Figure[]> {
  const [parlour, phones] = [new Parlour(), new Phones(await launchBrowser())]
  const count = { moves: 0, asked: 0, pauses: [] as number[] }
  try {
    parlour.store({ preferences: { pace: DEFAULT_PREFERENCES.pace } })
    for (const [seed, seats] of TABLES.entries()) {
      const options = { ...FAMILY, ...AT_THE_TABLE, handSize: 5 }
      const { guests } = await stageTable(parlour, phones, { game: 'uno', seats, seed: 20 + seed, options })
      await tapToTheEnd(guests, async () => void count.moves++)
      const framesOf = ({ received }) => received.flatMap(({ state }) => state?.frame ?? [])
      count.asked += guests.flatMap(framesOf).filter(({ can, view }) => can.move && view.chance).length
      // A pause lasts from a frame in which no guest can move to the next that has news.
      let last: { at: number; view: string; isIdle: boolean } | undefined
      for (const [index, { state }] of guests[0].received.entries()) {
        const { frame } = state ?? {}
        if (!frame || JSON.stringify(frame.view) === last?.view) continue
        const at = guests[0].arrivals[index]
        if (last?.isIdle) count.pauses.push(at - last.at)
        last = {
          at,
          view: JSON.stringify(frame.view),
          isIdle: !!frame.view.chance || seats[frame.turn] !== 'guest',
        }
      }
      for (const { page } of guests) await page.context().close()
    }
  } finally {
    await phones.browser.close()
    await parlour.dispose()
  }
  const longest = Math.max(0, ...count.pauses)
  return [
    {
      name: 'Family Uno with four guests: times that anyone was asked about a chance',
      measured: `${count.asked}, in ${count.moves} moves`,
      target: '0',
      met: count.asked === 0,
    },
    {
      name: 'The longest pause in which no guest could move',
      measured: `${(longest / 1000).toFixed(2)} s, of ${count.pauses.length}`,
      target: '≤ 2 s',
      met: longest <= 2000,
    },
  ]
}
