import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { SPECTATOR } from '@core/contract/seats'
import { poker } from '@core/games/poker/rules'
import { askAt, moveAt, openTable } from '../testing/tables'
import { frameFor, windowFrame } from './frames'
import { PAUSES } from './pacer'
import { hosted, SOLO } from './policy'

const NEXT = { kind: 'next' }

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }))
afterEach(() => void vi.useRealTimers())

/** Three have checked a hand down, and kept their cards. */
function atShowdown(player = 'guest', policy = hosted({ hints: false })) {
  const opened = openTable({ game: 'poker', seats: [player, player, player], seed: 1 }, policy)
  const { table } = opened
  while (!table.referee.intermission)
    table.play(table.referee.turn, poker.legal(table.referee.frame(table.referee.turn).view)[0])
  return { ...opened, hand: () => frameFor(table, 0).view.handNumber }
}

test('a showdown stays until all are ready, whichever seat is last', async () => {
  const { table, hand } = atShowdown()
  await vi.advanceTimersByTimeAsync(60_000)
  for (const seat of [0, 2]) expect(await moveAt(table, NEXT, seat)).toBeUndefined()
  expect(await moveAt(table, NEXT, SPECTATOR)).toEqual({ why: 'out-of-turn' })
  expect(await moveAt(table, { kind: 'fold' }, 1)).toMatchObject({ why: 'illegal' })
  expect([hand(), frameFor(table, 1).ready]).toEqual([1, [0, 2]])
  await moveAt(table, NEXT, 1)
  expect(hand()).toBe(2)
})

test('it goes on a good while after the first is ready', async () => {
  const { table, hand } = atShowdown()
  await vi.advanceTimersByTimeAsync(3000)
  await moveAt(table, NEXT, 2)
  await vi.advanceTimersByTimeAsync(PAUSES.patience - 1)
  expect(hand()).toBe(1)
  await vi.advanceTimersByTimeAsync(1)
  expect(hand()).toBe(2)
})

test('someone who is away is not waited for', async () => {
  const { table, hand, attendance } = atShowdown()
  attendance.away.push(0)
  for (const seat of [1, 2]) await moveAt(table, NEXT, seat)
  expect(hand()).toBe(2)
})

test.each([[[0]], [[0, 1, 2]]])(
  'with stand-ins at %o, everyone has five seconds to read it',
  async (standIns) => {
    const { table, hand, attendance } = atShowdown()
    attendance.standIns.push(...standIns)
    table.wake(false)
    for (const seat of [1, 2]) if (!standIns.includes(seat)) await moveAt(table, NEXT, seat)
    await askAt(table, 'seat:act', { action: 'hurry' }, 1)
    await vi.advanceTimersByTimeAsync(5000)
    expect(hand()).toBe(1)
    await vi.advanceTimersByTimeAsync(PAUSES.reading - 5000)
    expect(hand()).toBe(2)
  },
)

test('the last hand can be looked at again, and nothing after it', async () => {
  const { table } = atShowdown()
  const { view, finishedMoves: cursor } = frameFor(table, 1)
  for (const seat of [0, 1, 2]) await moveAt(table, NEXT, seat)
  expect((await askAt(table, 'seat:pastFrame', { cursor }, 1)).view).toEqual(view)
  await expect(askAt(table, 'seat:pastFrame', { cursor: cursor + 1 }, 1)).rejects.toThrow('Refused')
})

test('at one keyboard a showdown needs no curtain, and one key goes on for all', async () => {
  const { table, hand } = atShowdown('person', SOLO)
  expect(windowFrame(table)).toMatchObject({ seat: SPECTATOR, curtain: undefined, can: { move: true } })
  await moveAt(table, NEXT)
  expect([hand(), windowFrame(table).curtain.seat]).toEqual([2, table.referee.turn])
})

test('a player sees what they drew before the curtain falls', async () => {
  const { table } = openTable(
    { game: 'poker', seats: ['person', 'person'], seed: 1, options: { mode: 'showdown' } },
    SOLO,
  )
  table.curtain.lift()
  const { seat, view } = windowFrame(table)
  await moveAt(table, { kind: 'draw', cards: view.hand.slice(0, 2) })
  expect(windowFrame(table)).toMatchObject({ seat, curtain: undefined, can: { move: false } })
  await vi.advanceTimersByTimeAsync(2000)
  expect(windowFrame(table)).toMatchObject({ seat: SPECTATOR, curtain: { seat: 1 - seat } })
})
