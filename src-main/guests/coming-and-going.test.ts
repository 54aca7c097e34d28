import { afterEach, expect, test, vi } from 'vitest'
import { FAREWELLS } from '@core/api/guests'
import { SPECTATOR } from '@core/contract/seats'
import { sidesOf } from '@core/profile/history/entry'
import { leaksIn } from '../../e2e/support/leaks'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { openParty } from '../testing/party'
import { resultOrMessage } from '../testing/scratch'
import { GONE_AFTER_MS } from './presence'

afterEach(() => void vi.useRealTimers())

const fakeTimers = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
const names = (members) => members.map(({ person, player }) => person?.name ?? player)

/** The first seat wins at tic-tac-toe. */
function playOut({ table }) {
  for (const cell of [1, 4, 2, 5, 3]) table.play(table.referee.turn, cell)
}

async function drop(party, guest: SocketGuest) {
  const { size } = party.presence.links
  await guest.leave()
  while (party.presence.links.size === size) await new Promise(setImmediate)
}

test('a new browser gets its seat back when the host agrees, and not before', async () => {
  const { party, reception, url, start } = await openParty('uno')
  const [north, south] = await start(['North', 'South'])
  const fresh = await SocketGuest.arrive(url)
  await fresh.ask('party:claim', { name: 'south' })
  const [{ id }] = reception.openClaims
  await north.ask('party:vote', { id, agrees: true })
  await south.ask('party:vote', { id, agrees: true })
  expect(fresh.state).toMatchObject({ stage: 'door', claim: { name: 'South', isRefused: false } })
  reception.decide(id, false)
  await fresh.until(() => fresh.state.claim.isRefused)
  reception.decide(id, true)
  await fresh.ask('party:claim', { name: 'South' })
  expect(JSON.stringify(fresh.received)).not.toContain('hand')

  reception.decide(reception.openClaims[0].id, true)
  expect((await fresh.until(() => fresh.frame)).view.hand).toEqual(party.table.referee.frame(1).view.hand)
  expect(await south.closed).toBe(FAREWELLS.elsewhere)
  expect((await SocketGuest.arrive(url, south.token)).state.stage).toBe('door')
})

test('a yes to one claim is no yes to the next from that browser', async () => {
  const { reception, url, start } = await openParty('uno')
  await start(['North', 'South'])
  const fresh = await SocketGuest.arrive(url)
  await fresh.ask('party:claim', { name: 'South' })
  const [{ id }] = reception.openClaims
  await fresh.ask('party:claim', { name: 'North' })
  reception.decide(id, true)
  expect((await fresh.ask('party:again')).message).toBe('You have no seat in a game.')
})

test('with no window, everyone who is seated and there must agree, and a watcher has no say', async () => {
  const { party, url, start } = await openParty('uno', { offerCode: expect.unreachable })
  const [north, south, west] = await start(['North', 'South', 'West'])
  await drop(party, west)
  const [watcher, fresh] = [await SocketGuest.sit(url, 'East'), await SocketGuest.arrive(url)]
  // Typing the name of someone who is away comes to the same.
  await fresh.ask('party:sit', { name: 'West', emblem: 'fox' })
  const [{ id }] = await north.until(() => north.state.claims.length > 0 && north.state.claims)
  for (const guest of [watcher, north]) await guest.ask('party:vote', { id, agrees: true })
  expect([watcher.state.claims, party.table.owner.attendance().away]).toEqual([[], [2]])
  await south.ask('party:vote', { id, agrees: true })
  expect((await fresh.until(() => fresh.frame)).seat).toBe(2)
})

test('a seat’s own code works once, and is offered where nobody is there to be asked', async () => {
  const offered = []
  const { party, url, start } = await openParty('uno', { offerCode: (...offer) => offered.push(offer) })
  await drop(party, (await start(['North'], ['wise']))[0])
  const [fresh, other] = [await SocketGuest.arrive(url), await SocketGuest.arrive(url)]
  await fresh.ask('party:claim', { name: 'North' })
  const [[name, code]] = offered
  expect([name, fresh.state.stage]).toEqual(['North', 'door'])
  expect(await other.ask('party:claim', { code: 'AAAAAAAA' })).toMatchObject({ ok: false })
  await fresh.ask('party:claim', { code })
  expect(fresh.frame.seat).toBe(0)
  expect(await other.ask('party:claim', { code })).toMatchObject({ ok: false })
})

test('a seat in the lobby is freed after a while, no game starts with it, and its guest sits again on return', async () => {
  const { party, url } = await openParty('uno')
  const guests = []
  for (const name of ['North', 'South', 'West', 'East']) guests.push(await SocketGuest.sit(url, name))
  fakeTimers()
  await drop(party, guests[0])
  vi.advanceTimersByTime(GONE_AFTER_MS - 1)
  expect(party.seating.seated).toHaveLength(4)
  vi.advanceTimersByTime(1)
  expect(names(party.seating.seated)).toEqual(['South', 'West', 'East'])
  expect((await SocketGuest.arrive(url, guests[0].token)).state).toMatchObject({ stage: 'lobby', seat: 3 })
  await drop(party, guests[1])
  party.change({ type: 'deal' })
  expect(party.table.match.people.map(({ name }) => name)).toEqual(['West', 'East', 'North'])
})

test.each(['uno', 'poker'])(
  'a latecomer to %s watches with no hand, and sits down at the next game',
  async (game) => {
    const { party, url, start } = await openParty(game)
    const [north] = await start(['North', 'South'])
    const late = await SocketGuest.sit(url, 'West')
    expect(late.frame).toMatchObject({ seat: SPECTATOR, view: { hand: [] }, can: { move: false } })
    expect(await late.move({ kind: 'draw' })).toBe('out-of-turn')
    expect(leaksIn(late.received, party.table.match, SPECTATOR)).toEqual([])
    await north.until(() => north.frame.attendance.watchers.includes('West'))
    party.change({ type: 'deal' })
    await late.until(() => late.frame.seat === 2)
  },
)

test('where the seats are all taken, a latecomer gets a computer’s, or waits for one', async () => {
  const { party, url, start } = await openParty('tic-tac-toe')
  await start(['North'], ['perfect'])
  for (const name of ['South', 'West']) await SocketGuest.sit(url, name)
  party.change({ type: 'deal' })
  expect([names(party.seating.seated), names(party.seating.waiting)]).toEqual([['North', 'South'], ['West']])
})

test('a computer plays on for a guest who leaves, and the rematch does not wait', async () => {
  const { party, start } = await openParty('tic-tac-toe')
  const [north, south] = await start(['North', 'South'])
  void south.ask('party:leave').catch(() => undefined)
  expect(await south.closed).toBe(FAREWELLS.left)
  for (await north.until(() => north.frame.attendance.left.length); !north.frame.outcome;) {
    const { moveNumber } = north.frame
    await north.move(party.table.referee.game.legal(north.frame.view)[0])
    await north.until(() => north.frame.outcome || north.frame.moveNumber > moveNumber + 1)
  }
  await north.ask('party:again')
  expect(party.table.match.seats).toEqual(['perfect', 'guest'])
})

test('where the rules can do without a guest who has left, the next game does', async () => {
  const { party, start } = await openParty('uno')
  const [, south] = await start(['North', 'South', 'West'])
  void south.ask('party:leave').catch(() => undefined)
  await south.closed
  party.change({ type: 'deal' })
  expect(names(party.seating.seated)).toEqual(['North', 'West'])
})

test('a rematch waits a while for a guest who is away, and gives their seat back at the next', async () => {
  const { party, url, start } = await openParty('tic-tac-toe')
  const [north, south] = await start(['North', 'South'])
  playOut(party)
  fakeTimers()
  await drop(party, south)
  await north.ask('party:again')
  expect(party.table.match.cursor).toBe(5)
  vi.advanceTimersByTime(GONE_AFTER_MS)
  expect(names(party.seating.seated)).toEqual(['perfect', 'North'])
  await SocketGuest.arrive(url, south.token)
  party.change({ type: 'deal' })
  expect(names(party.seating.seated)).toEqual(['South', 'North'])
})

test('a guest takes their seat back from a stand-in by themselves', async () => {
  const { party, start } = await openParty('tic-tac-toe')
  const [, south] = await start(['North', 'South'])
  party.change({ type: 'standIn', seat: 1, wanted: true })
  await south.ask('party:resume')
  expect(south.frame.attendance.standIns).toEqual([])
})

test.each([0, 20])(
  'with a clock of %i seconds, a computer makes one move for a guest who is idle',
  async (seconds) => {
    const { party, url } = await openParty('tic-tac-toe')
    const north = await SocketGuest.sit(url, 'North')
    await SocketGuest.sit(url, 'South')
    if (seconds) party.change({ type: 'clock', seconds })
    fakeTimers()
    party.change({ type: 'deal' })
    await vi.advanceTimersByTimeAsync(15_000)
    expect(party.table.match.cursor).toBe(0)
    // Connecting afresh wins no time.
    await SocketGuest.arrive(url, north.token)
    await vi.advanceTimersByTimeAsync(5000)
    if (seconds) await vi.waitUntil(() => party.table.match.cursor === 1, { timeout: 5000 })
    else expect(vi.getTimerCount() + party.table.match.cursor).toBeLessThan(2)
    expect([party.table.match.cursor, party.table.isComputer(0)]).toEqual([seconds ? 1 : 0, false])
  },
)

test('everyone stays seated, and the evening’s score stays, when seats, rules or the game change', async () => {
  const { party, url, start } = await openParty('tic-tac-toe')
  const [north] = await start(['North', 'South'])
  playOut(party)
  party.change({ type: 'lobby' })
  await SocketGuest.sit(url, 'West')
  for (const change of [
    { type: 'game', game: 'poker' },
    { type: 'add', player: 'novice' },
    { type: 'raise', seat: 1 },
    { type: 'game', game: 'uno' },
    { type: 'deal' },
  ])
    party.change(change)
  expect(names(party.seating.seated)).toEqual(['South', 'North', 'West', 'wise'])
  expect(await north.until(() => north.frame?.game === 'uno' && north.frame.wins)).toEqual([0, 1, 0, 0])
  party.change({ type: 'clearScore' })
  await north.until(() => !north.frame.wins.includes(1))
})

test('the host cannot sit while a guest is playing as them, so their history has their own result', async () => {
  const memory = { players: [{ id: 'first', name: 'North' }] }
  const { party, url, entries } = await openParty('tic-tac-toe', { memory })
  await SocketGuest.sit(url, 'north')
  const sit = () => party.change({ type: 'add', player: 'person' })
  expect(await resultOrMessage(sit)).toMatch(/^north is already at the table/)
  party.change({ type: 'remove', seat: 0 })
  await SocketGuest.sit(url, 'South')
  sit()
  await expect(SocketGuest.sit(url, 'North')).rejects.toThrow('Someone else has that name.')
  party.change({ type: 'deal' })
  playOut(party)
  expect(sidesOf(entries[0]).map(({ result }) => result)).toEqual(['loss'])
})
