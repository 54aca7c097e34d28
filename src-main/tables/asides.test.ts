import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { SPECTATOR } from '@core/contract/seats'
import { askAt, moveAt, openTable } from '../testing/tables'
import { frameFor, windowFrame } from './frames'
import { PAUSES } from './pacer'
import { hosted, SOLO } from './policy'

const [NEXT, FOLD, CALL] = ['next', 'fold', 'call'].map((kind) => ({ kind }))

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }))
afterEach(() => void vi.useRealTimers())

function cashGame(moves, seats = ['guest', 'guest', 'guest'], policy = hosted({ hints: false })) {
  const { table } = openTable({ game: 'holdem', seats, seed: 1, options: { mode: 'cash' }, moves }, policy)
  return { table, view: () => frameFor(table, SPECTATOR).view }
}

test('between hands a seat speaks for itself alone, and the dealer for nobody else', async () => {
  const { table, view } = cashGame([FOLD, FOLD])
  for (const seat of [0, 2, SPECTATOR])
    expect(await moveAt(table, { kind: 'sit-out', seat: 1 }, seat)).toEqual({ why: 'out-of-turn' })
  expect([frameFor(table, 0).ready, frameFor(table, SPECTATOR).asides]).toEqual([[], []])
  expect(await moveAt(table, { kind: 'sit-out', seat: 1 }, 1)).toBeUndefined()
  expect(view().players.map(({ presence }) => presence)).toEqual(['playing', 'sitting-out', 'playing'])
})

test('one seat’s aside makes nobody late, and nobody unready', async () => {
  const { table, view } = cashGame([FOLD, FOLD])
  await moveAt(table, NEXT, 0, 2)
  await moveAt(table, { kind: 'sit-out', seat: 1 }, 1, 2)
  for (const seat of [1, 2]) expect(await moveAt(table, NEXT, seat, 2)).toBeUndefined()
  expect(view().handNumber).toBe(2)
})

test('a run-out is dealt by the table, and the game then waits for whoever must buy in again', async () => {
  const { table, view } = cashGame([{ kind: 'raise', to: 1000 }, CALL], ['guest', 'guest'])
  expect(await moveAt(table, NEXT, 0)).toEqual({ why: 'out-of-turn' })
  for (const size of [3, 4, 5]) {
    await vi.advanceTimersByTimeAsync(PAUSES.dealing)
    expect(view().board).toHaveLength(size)
  }
  const loser = view().players.findIndex(({ chips }) => chips === 0)
  await moveAt(table, NEXT, 1 - loser)
  await vi.advanceTimersByTimeAsync(60_000)
  expect(await moveAt(table, { kind: 'top-up', seat: loser }, loser)).toBeUndefined()
  for (const seat of [0, 1]) await moveAt(table, NEXT, seat)
  expect(view()).toMatchObject({ handNumber: 2, phase: 'preflop' })
})

test('at one keyboard a run-out needs no curtain, the window speaks for everyone, and undo passes over the dealer', async () => {
  const { table } = cashGame([{ kind: 'raise', to: 1000 }, CALL], ['person', 'person'], SOLO)
  expect(windowFrame(table)).toMatchObject({ seat: SPECTATOR, curtain: undefined })
  await vi.advanceTimersByTimeAsync(3 * PAUSES.dealing)
  expect(new Set(windowFrame(table).asides.map(({ seat }) => seat))).toEqual(new Set([0, 1]))
  await askAt(table, 'seat:act', { action: 'undo' })
  expect(table.match.cursor).toBe(1)
})

test('no past frame shows a folded hand, or one that won unseen', async () => {
  const { table } = cashGame([FOLD, FOLD, NEXT])
  for (const cursor of [0, 1, 2]) {
    const { view, steps } = await askAt(table, 'seat:pastFrame', { cursor }, SPECTATOR)
    expect([view.hand, view.shown, view.board]).toEqual([[], [], []])
    expect(JSON.stringify(steps)).not.toContain('cards')
  }
})
