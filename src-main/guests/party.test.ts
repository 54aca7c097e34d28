import { afterEach, expect, test, vi } from 'vitest'
import { BEAT_MS, FAREWELLS } from '@core/api/guests'
import { SPECTATOR } from '@core/contract/seats'
import { gameById } from '@core/games'
import { sidesOf } from '@core/profile/history/entry'
import { leaksIn } from '../../e2e/support/leaks'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { windowFrame } from '../tables/frames'
import { PAUSES } from '../tables/pacer'
import { moveFor, openParty } from '../testing/party'
import { resultOrMessage } from '../testing/scratch'
import { readParty } from './record'

// Their lengths are tested at the table.
Object.assign(PAUSES, { reaction: 1, race: 2, reading: 1, patience: 1 })

afterEach(() => void vi.useRealTimers().restoreAllMocks())

/** A test moves faster than the limits allow anyone, so each move is given a second. */
function unhurried() {
  const [real, clock] = [performance.now.bind(performance), { ahead: 0 }]
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => real() + clock.ahead)
  return { tick: () => (clock.ahead += 1000), stop: () => spy.mockRestore() }
}

async function playUntil(
  party,
  guests: SocketGuest[],
  isDone = () => false,
  between = async (_seat) => undefined,
) {
  const clock = unhurried()
  for (let { referee } = party.table; referee.turn !== undefined && !isDone(); clock.tick()) {
    const { race, shown } = party.table
    const [{ intermission }, number] = [referee, referee.match.cursor]
    // The next hand waits for a person, whoever the rules would have deal it.
    const person = party.table.presentPeople.find((seat) => !party.table.isComputer(seat))
    const seat = (intermission ? person : undefined) ?? shown.turn
    const hasMoved = () =>
      vi.waitFor(() => expect(referee.match.cursor).not.toBe(number), { interval: 1, timeout: 20_000 })
    if (party.table.isComputer(seat) || race?.isHeld) await hasMoved()
    else {
      const guest = guests[seat]
      await guest.until(() => guest.frame.moveNumber >= number && guest.frame.key === party.table.key)
      const { frame } = guest
      // A computer may have been quicker.
      if (frame.moveNumber === number)
        expect([undefined, race && 'beaten', race && 'stale']).toContain(
          await guest.move(intermission?.next ?? (await moveFor({ frame })), frame),
        )
      await hasMoved()
      await between(seat)
    }
  }
  clock.stop()
}

const GAMES = [
  ['uno', { jumpIn: true, catching: true }, ['wise']],
  ['poker', { knockout: false, hands: 4 }, ['steady']],
  ['mastermind', { mode: 'duel' }, []],
  ['mastermind', { mode: 'maker' }, []],
  ['plus-minus', { mode: 'duel' }, []],
]

test.each(GAMES)(
  'over a whole game of %s %o, no guest is sent another hand, a secret or the seed',
  async (game, options, computers) => {
    const { party, start } = await openParty(game, { options })
    const guests = await start(['Anna', 'Ben'], computers)
    const window = []
    await playUntil(party, guests, undefined, async () =>
      window.push({ type: 'state', state: { stage: 'table', frame: windowFrame(party.table) } }),
    )
    const { match } = party.table
    for (const [seat, guest] of guests.entries()) {
      await guest.until(() => guest.frame.outcome)
      expect(leaksIn(guest.received, match, seat)).toEqual([])
    }
    // Nor is the shared table, though developer mode is on. The same search does find what Anna alone may know.
    expect(leaksIn(window, match, SPECTATOR)).toEqual([])
    expect(leaksIn(guests[0].received, match, 1)).not.toEqual([])
    expect(match.assisted).toBe(false)
  },
)

test('a link that is dropped at every move gets a whole frame back, and the same seat', async () => {
  const { party, url, start } = await openParty('uno')
  const guests = await start(['Anna', 'Ben'])
  await playUntil(party, guests, undefined, async () => {
    for (const [seat, guest] of guests.entries()) {
      await guest.leave()
      guests[seat] = await SocketGuest.arrive(url, guest.token)
      const { view, moveNumber } = party.table.referee.frame(seat)
      expect(guests[seat].frame).toMatchObject({ seat, moveNumber, view: JSON.parse(JSON.stringify(view)) })
    }
  })
  expect(party.table.referee.outcome).toBeDefined()
})

test('a phone that falls silent is seen to be away', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const { url, start } = await openParty('tic-tac-toe')
  const [anna, ben] = await start(['Anna', 'Ben'])
  const asleep = await SocketGuest.arrive(url, ben.token, { autoPong: false })
  expect(await ben.closed).toBe(FAREWELLS.elsewhere)
  vi.advanceTimersByTime(BEAT_MS)
  await anna.until(() => anna.received.some(({ type }) => type === 'beat'))
  await anna.hint()
  vi.advanceTimersByTime(BEAT_MS)
  await asleep.closed
  expect(await anna.until(() => anna.frame.attendance.away.length > 0 && anna.frame.attendance.away)).toEqual(
    [1],
  )
})

test.each(GAMES)(
  'in %s %o a computer can take any guest’s seat, and give it back',
  async (game, options, computers) => {
    const { party, start, entries } = await openParty(game, { options })
    const guests = await start(['Anna', 'Ben'], computers)
    const seat = party.table.referee.turn % 2
    party.change({ type: 'standIn', seat, wanted: true })
    // The computer may have moved already.
    expect(await guests[seat].move(null)).toMatch(/^(out-of-turn|stale)$/)
    await playUntil(party, guests, () =>
      party.table.referee.frame(0).steps.some((step) => step.seat === seat),
    )
    party.change({ type: 'standIn', seat, wanted: false })
    expect(party.table.isComputer(seat)).toBe(false)
    party.change({ type: 'remove', seat: 1 - seat })
    expect(await guests[1 - seat].closed).toBe(FAREWELLS.removed)
    await playUntil(party, guests)
    expect(entries).toHaveLength(1)
    expect(entries[0].match.seats.slice(0, 2)).toEqual(['guest', 'guest'])
  },
)

test('a guest who was removed cannot come back in mid-game, and a computer has their seat in the rematch', async () => {
  const { party, url, start } = await openParty('tic-tac-toe')
  const [, ben] = await start(['Anna', 'Ben'])
  party.change({ type: 'remove', seat: 1 })
  party.change({ type: 'standIn', seat: 1, wanted: false })
  expect(party.table.isComputer(1)).toBe(true)
  expect((await SocketGuest.arrive(url, ben.token)).state).toMatchObject({ stage: 'door', isPlaying: true })
  party.change({ type: 'deal' })
  expect(party.table.match.seats).toEqual(['guest', gameById('tic-tac-toe').computers.at(-1)])
})

test('hints are off unless the lobby allows them, and then come on a guest’s own turn, in their language', async () => {
  const { party, url, start } = await openParty('tic-tac-toe')
  const [anna, ben] = await start(['Anna', 'Ben'])
  expect(await anna.hint()).toEqual({ ok: true })
  await anna.move(1)
  expect(anna.frame.can.undo).toBeUndefined()
  for (const change of [{ type: 'lobby' }, { type: 'hints', allowed: true }, { type: 'deal' }])
    party.change(change)
  expect(await ben.hint()).toEqual({ ok: true })
  expect(party.table.match.assisted).toBe(false)
  const english = await anna.hint()
  const finnish = await (await SocketGuest.arrive(url, anna.token, { language: 'fi' })).hint()
  expect(finnish.value.move).toBe(english.value.move)
  expect(finnish.value.nudge).not.toBe(english.value.nudge)
  expect(party.table.match.assisted).toBe(true)
})

test('a rematch waits for every guest, keeps them seated, changes who starts, and files each side', async () => {
  const players = [{ id: 'ben', name: 'Ben' }]
  const { party, start, entries } = await openParty('tic-tac-toe', { memory: { players } })
  const [anna, ben] = await start(['Anna', ' ben '])
  for (const [moveNumber, cell] of [1, 4, 2, 5, 3].entries())
    await (moveNumber % 2 ? ben : anna).move(cell, { ...anna.frame, moveNumber })
  expect(sidesOf(entries[0]).map(({ playerId, result }) => `${playerId} ${result}`)).toEqual([
    'first hosted',
    'ben loss',
  ])
  await anna.ask('party:again')
  expect(anna.frame).toMatchObject({ moveNumber: 5, attendance: { wantRematch: [0] } })
  await ben.ask('party:again')
  expect(ben.frame).toMatchObject({
    moveNumber: 0,
    seat: 0,
    turn: 0,
    seats: ['person', 'guest'],
    wins: [0, 1],
  })
  expect(ben.frame.people).toEqual([
    { name: 'ben', emblem: 'cat' },
    { name: 'Anna', emblem: 'cat' },
  ])
  await ben.move(1)
  party.change({ type: 'lobby' })
  expect(entries[1].outcome).toBeNull()
})

test('the lobby checks names and room, and deals only what can be played', async () => {
  const { party, url } = await openParty('mastermind')
  const refusal = (name) =>
    SocketGuest.sit(url, name).then(
      () => undefined,
      ({ message }) => message,
    )
  expect(
    await resultOrMessage(
      () => party.change({ type: 'game', game: 'uno' }) ?? party.change({ type: 'deal' }),
    ),
  ).toBe('This game needs at least 2 players.')
  party.change({ type: 'game', game: 'mastermind' })
  expect(await refusal('Anna')).toBeUndefined()
  expect(party.lobby.setup.options.mode).toBe('breaker')
  expect([await refusal('ANNA'), await refusal(' \u200b'), await refusal('a'.repeat(25))]).toEqual([
    'Someone else has that name.',
    'Type a name.',
    'A name can have 24 characters at most.',
  ])
  expect([await refusal('👩‍👩‍👧'.repeat(24)), await refusal('Cleo')]).toEqual([undefined, undefined])
  expect(party.lobby.setup.options.mode).toBe('duel')
})

test('a stored table is read back whole, and any other is damaged or newer', async () => {
  const { party, start } = await openParty('uno')
  await start(['Anna', 'Ben'])
  const endpoint = { address: '127.0.0.1', port: 1234, code: 'ABCDEFGH' }
  const record = JSON.parse(
    JSON.stringify({ format: 2, endpoint, seating: party.seating, match: party.table.match }),
  )
  const { seating, match } = record
  expect(readParty(record)).toEqual(record)
  expect(readParty({ ...record, format: 3 })).toBe('newer')
  expect(
    readParty({ ...record, seating: { ...seating, options: { ...seating.options, later: true } } }),
  ).toBe('newer')
  expect(readParty({ ...record, seating: { ...seating, seated: seating.seated.slice(1) } })).toBe('damaged')
  expect(readParty({ ...record, match: { ...match, people: [] } })).toBe('damaged')
  expect(readParty({ ...record, endpoint: { ...endpoint, address: '' } })).toBe('damaged')
  for (const name of Object.keys(record).slice(0, 3))
    for (const value of [null, 0, 'x', [], {}])
      expect(readParty({ ...record, [name]: value })).toBe('damaged')
})
