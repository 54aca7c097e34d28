/** The window's requests as a host. The server is loaded only if a table is opened, or one was left open. */
import { existsSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { app, powerMonitor } from 'electron'
import type { HOSTING_REQUESTS } from '@core/api/hosting'
import { oneAtATime } from '../storage/one-at-a-time'
import type { Host } from '../guests/host'
import { keepAwake } from '../system/keep-awake'
import type { Handlers } from './handler'
import type { Services } from './services'

let host: Host | undefined
const inTurn = oneAtATime()

async function loadHost({ tables, writer, page, profile }: Services): Promise<Host> {
  const [{ Host }, { partyFile }, { listNetworks }] = await Promise.all([
    import('../guests/host'),
    import('../guests/record'),
    import('../guests/networks'),
  ])
  const loaded = new Host({
    ...tables.services,
    file: partyFile(app.getPath('userData'), writer),
    pageFolder: join(app.getAppPath(), 'out/guest'),
    networks: () => listNetworks(networkInterfaces()),
    keepAwake: () => keepAwake({ screen: true }),
    notice: (phrase) => page.notice(phrase),
    tell: (event) => page.send(event),
  })
  tables.hosted = () => loaded.table
  profile.onChange(() => loaded.refreshHost())
  powerMonitor.on('resume', () => void loaded.checkNetworks().catch((error: unknown) => page.failure(error)))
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
      await withHost(services, (host) => (network === null ? host.checkNetworks() : host.moveTo(network)))
      if (network !== null) services.profile.change({ memory: { network } })
    },
    'host:close': () => withHost(services, (host) => host.close()),
  }
}
