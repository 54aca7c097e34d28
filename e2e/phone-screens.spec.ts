/**
 * Every screen of the guest's page, in what a small phone's browser leaves of its screen. The party and its server run
 * in this process, since the app would have to be started again for each position. `PHONE_LANGUAGE` chooses another
 * language, and `PHONE_PICTURES` a folder for screenshots.
 */
import { join } from 'node:path'
import { EMBLEMS } from '@core/contract/emblems'
import { newMatch } from '@core/match/match'
import { fingerprintOf, newCode, newToken } from '../src-main/guests/credentials'
import { Party } from '../src-main/guests/party'
import { Reception } from '../src-main/guests/reception'
import { serve } from '../src-main/guests/server'
import { tableServices } from '../src-main/testing/tables'
import { expect } from './support/app'
import { test } from './support/guests'
import { audit } from './support/phone-audit'
import { findMatch, PHONE_SCENES, type PhoneScene } from './support/phone-scenes'
import { SocketGuest } from './support/socket-guest'

const { PHONE_LANGUAGE = 'fi', PHONE_PICTURES } = process.env
const SIZES = [
  { width: 360, height: 520 },
  { width: 640, height: 280 },
]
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
/** In pixels. Nine cells, or twenty cards, cannot each have 44 of a screen that is 280 high. */
const LEAST = { card: 30, cell: 21 }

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
    join(import.meta.dirname, '../out/guest'),
    new Reception(party, () => undefined),
  )
  for (const token of tokens.filter((_, seat) => people[seat])) await SocketGuest.arrive(server.url, token)
  return { party, server, token: scene.isStranger ? '' : tokens[0] }
}

for (const group of new Set(Object.keys(PHONE_SCENES).map((name) => name.split(':')[0])))
  test(
    `${group}: nothing on a phone is too small, cut off or covered`,
    { tag: '@soak' },
    async ({ phones }) => {
      const { page } = await phones.open('about:blank', { locale: PHONE_LANGUAGE })
      page.setDefaultTimeout(20_000)
      const [faults, audits] = [[], []]
      for (const [name, scene] of Object.entries(PHONE_SCENES).filter(([name]) => name.startsWith(group))) {
        const { party, server, token } = await host(scene)
        if (token)
          await page.addInitScript(
            ([url, token]) => location.href === url && localStorage.setItem('parlour-token', token),
            [server.url, token],
          )
        await page.setViewportSize(SIZES[0])
        await page.goto(server.url)
        await page.locator('[data-stage], main button').first().waitFor()
        if (scene.isClaimed)
          await (await SocketGuest.arrive(server.url)).ask('party:claim', { name: NAMES[1] })
        for (const step of scene.steps ?? []) await step(page)
        for (const size of SIZES) {
          await page.setViewportSize(size)
          await page.evaluate(async () => {
            await document.fonts.ready
            for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
          })
          if (PHONE_PICTURES)
            await page.screenshot({
              path: join(PHONE_PICTURES, `${name.replace(/\W+/g, '-')}-${size.width}.png`),
            })
          audits.push(await page.evaluate(audit))
          faults.push(
            ...new Set(audits.at(-1).faults.map((fault) => `${name}, ${size.width} wide: ${fault}`)),
          )
        }
        party.close()
        await server.close()
      }
      const least = (what: string) => Math.min(...audits.map((each) => each[what]))
      console.log(
        group,
        ['smallestText', 'smallestButton', 'smallestCard', 'smallestCell']
          .map((what) => `${what} ${least(what).toFixed(1)}`)
          .join(', '),
      )
      expect(faults).toEqual([])
      expect(least('smallestCard')).toBeGreaterThanOrEqual(LEAST.card)
      expect(least('smallestCell')).toBeGreaterThanOrEqual(LEAST.cell)
    },
  )
