import { expect, test } from 'vitest'
import { SPECTATOR } from '@core/contract/seats'
import { leaksIn } from '../../e2e/support/leaks'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { openParty } from '../testing/party'
import { PARTY_FORMAT, readParty } from './record'

function foldRound({ table }) {
  while (!table.referee.intermission && !table.isStopped) table.play(table.referee.turn, { kind: 'fold' })
}

test('a latecomer to a cash game sits down when the hand is over, and a guest who goes is cashed out', async () => {
  const { party, url, start, entries } = await openParty('holdem', { options: { mode: 'cash' } })
  const [north, south] = await start(['North', 'South'])
  const [east, west] = [await SocketGuest.sit(url, 'East'), await SocketGuest.sit(url, 'West')]
  expect((await east.until(() => east.frame)).seat).toBe(SPECTATOR)
  foldRound(party)
  await west.until(() => west.frame?.view.players[3]?.chips === 1000)
  expect([west.frame.seat, west.frame.people.map(({ name }) => name)]).toEqual([
    3,
    ['North', 'South', 'East', 'West'],
  ])

  const endpoint = { address: '127.0.0.1', port: 0, code: 'ABCDEFGH' }
  const stored = JSON.stringify({
    format: PARTY_FORMAT,
    endpoint,
    seating: party.seating,
    match: party.table.match,
  })
  expect(readParty(JSON.parse(stored)).match.seats).toHaveLength(4)

  party.table.play(0, { kind: 'next' })
  void north.ask('party:leave').catch(() => {})
  await south.until(() => south.frame.attendance.left.length > 0)
  foldRound(party)
  await south.until(() => south.frame.view.players[0].presence === 'gone')
  expect(leaksIn(south.received, party.table.match, 1)).toEqual([])
  expect(leaksIn(south.received, party.table.match, 0)).not.toEqual([])

  for (const guest of [south, east]) void guest.ask('party:leave').catch(() => {})
  await west.until(() => west.frame.outcome)
  expect(entries.map(({ outcome }) => outcome.scores.reduce((a, b) => a + b))).toEqual([0])
})

test('a latecomer to a tournament watches', async () => {
  const { party, url, start } = await openParty('holdem')
  await start(['North', 'South'])
  await SocketGuest.sit(url, 'East')
  foldRound(party)
  expect(party.table.match.seats).toHaveLength(2)
})
