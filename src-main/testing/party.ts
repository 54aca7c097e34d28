import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Random } from '@core/contract/random'
import { gameById, loadEngine } from '@core/games'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { newCode } from '../guests/credentials'
import { Party } from '../guests/party'
import { Reception } from '../guests/reception'
import { serve } from '../guests/server'
import { scratchFolder } from './scratch'
import { tableServices } from './tables'

export function pageFolderIn(folder: string) {
  mkdirSync(join(folder, 'page/assets'), { recursive: true })
  const files = {
    'page/index.html': 'the page',
    'page/assets/a.js': 'a script',
    'page/licences.md': '',
    'other.js': '',
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return join(folder, 'page')
}

/** A real server on loopback, with the thinking done in this process. */
export async function openParty(
  game: string,
  { options = {}, memory = {}, preferences = {}, offerCode } = {},
) {
  const pageFolder = pageFolderIn(scratchFolder())
  const services = tableServices({ settings: { developerMode: true }, preferences, memory })
  const seating = {
    owner: 'first',
    game,
    options: { ...gameById(game).defaults.options, ...options },
    allowsHints: false,
    turnSeconds: 0,
    seated: [],
    waiting: [],
    isFixed: false,
  }
  const party = new Party(seating, undefined, services)
  const reception = new Reception(party, offerCode)
  const server = await serve({ address: '127.0.0.1', port: 0, code: newCode() }, pageFolder, reception)
  onTestFinished(async () => {
    party.close()
    await server.close()
  })

  /** Seats those guests, then those computers, and deals. */
  async function start(names: string[], computers: string[] = []) {
    const guests: SocketGuest[] = []
    for (const name of names) guests.push(await SocketGuest.sit(server.url, name))
    for (const player of computers) party.change({ type: 'add', player })
    party.change({ type: 'deal' })
    for (const guest of guests) await guest.until(() => guest.frame)
    return guests
  }
  return {
    party,
    server,
    reception,
    pageFolder,
    url: server.url,
    entries: services.entries,
    start,
  }
}

/** From the frame alone, as the game's weakest computer would. */
export async function moveFor({ frame }: SocketGuest) {
  const { computers, game } = await loadEngine(frame.game)
  return computers[game.computers[0]](frame.view, new Random(frame.moveNumber))
}
