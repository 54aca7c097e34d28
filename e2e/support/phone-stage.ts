/** A real party and server in the test's own process, since the app would have to be started again for each position. */
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { EMBLEMS } from '@core/contract/emblems'
import { newMatch } from '@core/match/match'
import { fingerprintOf, newCode, newToken } from '../../src-main/guests/credentials'
import { Party } from '../../src-main/guests/party'
import { Reception } from '../../src-main/guests/reception'
import { serve } from '../../src-main/guests/server'
import { tableServices } from '../../src-main/testing/tables'
import { findMatch, type PhoneScene } from './phone-scenes'
import { SocketGuest } from './socket-guest'

const NAMES = [
  'Southwest',
  'Northwest',
  'North',
  'Northeast',
  'East',
  'Southeast',
  'South',
  'West',
  'Equator',
  'Meridian',
]

async function host(scene: PhoneScene) {
  const { deal, moves } = await findMatch(scene)
  const tokens = deal.seats.map(newToken)
  const people = deal.seats.map((player, seat) =>
    player === 'guest' ? { name: NAMES[seat], emblem: EMBLEMS[seat] } : null,
  )
  const seated = deal.seats.map((player, seat) => ({
    player,
    ...(people[seat] && { person: people[seat], fingerprint: fingerprintOf(tokens[seat]) }),
  }))
  const seating = {
    owner: 'first',
    game: deal.game,
    options: deal.options,
    allowsHints: true,
    turnSeconds: 0,
    seated,
    waiting: [],
    isFixed: false,
  }
  const match = {
    ...newMatch(deal, { id: 'staged', startedAt: 0 }),
    people,
    wins: people.map((_, seat) => seat % 3),
    moves,
    cursor: moves.length,
  }
  const party = new Party(seating, scene.until && match, tableServices())
  const endpoint = { address: '127.0.0.1', port: 0, code: newCode() }
  const server = await serve(
    endpoint,
    join(import.meta.dirname, '../../out/guest'),
    new Reception(party, () => undefined),
  )
  for (const token of tokens.filter((_, seat) => people[seat])) await SocketGuest.arrive(server.url, token)
  return { party, server, token: scene.isStranger ? '' : tokens[0] }
}

/** Opens the scene on that page, and closes its table after `use`. */
export async function withScene(page: Page, scene: PhoneScene, use: (party: Party) => Promise<void>) {
  const { party, server, token } = await host(scene)
  try {
    await page.addInitScript(
      ([url, token]) => token && location.href === url && localStorage.setItem('parlour-token', token),
      [server.url, token],
    )
    await page.goto(server.url)
    await page.locator('[data-stage], .card button').first().waitFor()
    if (scene.isClaimed) await (await SocketGuest.arrive(server.url)).ask('party:claim', { name: NAMES[1] })
    for (const step of scene.steps ?? []) await step(page)
    await use(party)
  } finally {
    party.close()
    await server.close()
  }
}
