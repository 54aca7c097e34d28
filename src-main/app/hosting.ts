/** The window's requests as a host. The server is loaded only if a table is opened, or one was left open. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { HOSTING_REQUESTS } from '@core/api/hosting'
import { oneAtATime } from '../storage/one-at-a-time'
import type { Host } from '../guests/host'
import type { Handlers } from './handler'
import type { Services } from './services'

let host: Host | undefined
const inTurn = oneAtATime()

async function loadHost({ tables, writer, page, profile }: Services): Promise<Host> {
  const [{ Host }, { PartyFile }] = await Promise.all([
    import('../guests/host'),
    import('../guests/party-file'),
  ])
  const loaded = new Host({
    ...tables.services,
    file: new PartyFile(app.getPath('userData'), writer),
    pageFolder: join(app.getAppPath(), 'out/guest'),
    tell: (event) => page.send(event),
  })
  tables.hosted = () => loaded.table
  profile.onChange(() => loaded.refreshHost())
  return loaded
}

function withHost(services: Services, work: (host: Host) => unknown): Promise<unknown> {
  return inTurn(async () => work((host ??= await loadHost(services))))
}

/** Tells a page that has just been drawn of a table that is open, or was left so. */
export async function greetHost(services: Services): Promise<void> {
  if (host || existsSync(join(app.getPath('userData'), 'hosted.json')))
    await withHost(services, (host) => host.greet())
}

export function hostingHandlers(services: Services): Handlers<keyof typeof HOSTING_REQUESTS> {
  return {
    'host:open': (game) => withHost(services, (host) => host.start(game)),
    'host:reopen': (agreed) => withHost(services, (host) => host.reopen(agreed)),
    'host:change': (change) => withHost(services, (host) => host.change(change)),
    async 'host:network'(network) {
      await withHost(services, (host) => (network === null ? host.listNetworks() : host.moveTo(network)))
      if (network !== null) services.profile.change({ memory: { network } })
    },
    'host:close': () => withHost(services, (host) => host.close()),
  }
}
