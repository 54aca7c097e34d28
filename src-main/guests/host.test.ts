import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { FAREWELLS } from '@core/api/guests'
import { en } from '@core/testing/english'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { pageFolderIn } from '../testing/party'
import { scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import { tableServices } from '../testing/tables'
import { Host } from './host'
import { isBlockedPort } from './ports'
import { partyFile, readParty } from './record'

const at = (address) => [{ address, name: 'wifi', kind: 'home' }]

function openHost(folder = scratchFolder()) {
  const machine = { networks: at('127.0.0.1'), hosting: undefined, notices: [], isAwake: false }
  const { writer } = openStorage(folder)
  const host = new Host({
    ...tableServices(),
    file: partyFile(folder, writer),
    pageFolder: pageFolderIn(folder),
    networks: () => machine.networks,
    keepAwake: () => ((machine.isAwake = true), () => (machine.isAwake = false)),
    tell: ({ hosting }) => (machine.hosting = hosting),
    notice: (phrase) => machine.notices.push(phrase(en)),
  })
  onTestFinished(() => host.close())
  return { host, machine, writer, folder }
}

test('the machine stays awake while a table is open, and phones are told when it closes', async () => {
  const { host, machine } = openHost()
  await host.start('uno')
  const guest = await SocketGuest.sit(machine.hosting.url, 'North')
  expect(machine.isAwake).toBe(true)
  await host.close()
  expect([await guest.closed, machine.isAwake]).toEqual([FAREWELLS.closed, false])
})

test('phones are told of a table that is closed at the offer to reopen it', async () => {
  const first = openHost()
  await first.host.start('uno')
  const { url } = first.machine.hosting
  await first.writer.flush()
  const folder = scratchFolder()
  cpSync(join(first.folder, 'hosted.json'), join(folder, 'hosted.json'))
  await first.host.close()
  await openHost(folder).host.reopen(false)
  await expect.poll(() => SocketGuest.farewellAt(url)).toBe(FAREWELLS.closed)
})

// Only Linux answers on all of 127.0.0.0/8.
test.runIf(process.platform === 'linux')(
  'a lobby follows the host to a new address, and in a game the host is told',
  async () => {
    const { host, machine } = openHost()
    await host.start('tic-tac-toe')
    const guest = await SocketGuest.sit(machine.hosting.url, 'North')
    machine.networks = at('127.0.0.2')
    await host.checkNetworks()
    expect([machine.hosting.address, await guest.closed]).toEqual(['127.0.0.2', FAREWELLS.moved])
    const [address, code] = machine.hosting.seated[1].wayBack.split('#')
    const back = await SocketGuest.arrive(address)
    await back.ask('party:claim', { code })
    expect(back.state).toMatchObject({ stage: 'lobby', seat: 1 })

    host.change({ type: 'deal' })
    machine.networks = at('127.0.0.3')
    for (let look = 0; look < 2; look++) await host.checkNetworks()
    expect([machine.hosting.address, machine.notices]).toEqual([
      '127.0.0.2',
      [en.hosting.moved, en.hosting.addressGone],
    ])
  },
)

test('the table that release 2.0 stored opens whole', () => {
  const stored = JSON.parse(readFileSync('e2e/fixtures/release-2/hosted.json', 'utf8'))
  const { places, ...rest } = stored.seating
  expect(readParty(stored)).toEqual({
    format: 2,
    endpoint: stored.doorway,
    seating: { ...rest, seated: places, waiting: [], turnSeconds: 0 },
    match: stored.match,
  })
})

test('ports that browsers block are known', () => {
  expect([6000, 6667, 10080, 8080, 0].map(isBlockedPort)).toEqual([true, true, true, false, false])
})
