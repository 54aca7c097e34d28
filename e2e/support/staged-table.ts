/** A hosted table at a chosen position. The only way to choose its deal is through the stored table. */
import { newDeal } from '@core/contract/game'
import { gameById, type GameId } from '@core/games'
import { newMatch } from '@core/match/match'
import { fingerprintOf, newToken } from '../../src-main/guests/credentials'
import { expect, type Parlour } from './app'
import { hosted, type Phones } from './guests'

export const NAMES = ['North', 'South', 'West', 'East']

interface Position {
  game: GameId
  seats: string[]
  seed: number
  options?: object
  moves?: unknown[]
}

/** Launches the app on it, as the shared table, and gives a phone for each guest's seat. */
export async function stageTable(
  parlour: Parlour,
  phones: Phones,
  { game, seats, seed, moves = [], ...chosen }: Position,
) {
  const options = { ...gameById(game).defaults.options, ...chosen.options }
  const tokens = seats.map(newToken)
  const people = seats.map((player, seat) => (player === 'guest' ? { name: NAMES[seat] } : null))
  const seated = seats.map((player, seat) =>
    people[seat] ? { player, person: people[seat], fingerprint: fingerprintOf(tokens[seat]) } : { player },
  )
  const deal = { game, ...newDeal(gameById(game), { options, seats }, seed) }
  const record = {
    format: 2,
    endpoint: { address: '127.0.0.1', port: 0, code: 'ABCDEFGH' },
    seating: { owner: 'first', game, options, allowsHints: false, seated, isFixed: false },
    match: { ...newMatch(deal, { id: 'staged', startedAt: 0 }), people, moves, cursor: moves.length },
  }
  await parlour.quit()
  parlour.write('profile/hosted.json', JSON.stringify(record))
  const page = await parlour.launch()
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect.poll(() => hosted(parlour).endpoint.port).not.toBe(0)
  const origin = `http://127.0.0.1:${hosted(parlour).endpoint.port}`
  const url = `${origin}/ABCDEFGH`
  const guests = []
  for (const value of tokens.filter((_, seat) => people[seat])) {
    const origins = [{ origin, localStorage: [{ name: 'parlour-token', value }] }]
    guests.push(await phones.open(url, { storageState: { cookies: [], origins } }))
    await expect(guests.at(-1).board).toBeVisible()
  }
  return { guests, url }
}
