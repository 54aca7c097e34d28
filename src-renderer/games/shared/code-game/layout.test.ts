import fc from 'fast-check'
import { expect, test } from 'vitest'
import { GAP, layOut, PAD_WIDTH, TRAY, type Room } from './layout'

const rowWidth = (positions: number) => (worded: boolean) => 1.18 * positions + 0.36 + (worded ? 2.5 : 0)
const duel = { trays: 2, attempts: 12, withPad: true, rowWidth: rowWidth(8) }

function sizeOf(room: Room) {
  const { unit, pitch, rows, trays, worded, padHeight, padZoom } = layOut(room)
  const pad = room.withPad && padHeight === 0 ? PAD_WIDTH * padZoom + GAP : 0
  return {
    width: trays * (unit * (room.rowWidth(worded) + TRAY.sides) + GAP) - GAP + pad,
    height: unit * (TRAY.head + TRAY.foot) + rows * pitch + padHeight,
  }
}

test('a board never takes more room than it is given', () => {
  const rooms = fc.record({
    width: fc.integer({ min: 22, max: 150 }),
    height: fc.integer({ min: 18, max: 90 }),
    trays: fc.integer({ min: 1, max: 2 }),
    attempts: fc.integer({ min: 4, max: 30 }),
    withPad: fc.boolean(),
    rowWidth: fc.integer({ min: 4, max: 8 }).map(rowWidth),
  })
  fc.assert(
    fc.property(rooms, (room) => {
      const { width, height } = sizeOf(room)
      expect(width).toBeLessThan(room.width + 0.01)
      expect(height).toBeLessThan(room.height + 0.01)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('the largest duel shows every row and fills its height, in a small window and a large one', () => {
  for (const room of [
    { ...duel, width: 38, height: 28.5 },
    { ...duel, width: 81, height: 50 },
  ]) {
    expect(layOut(room)).toMatchObject({ rows: 12, trays: 2 })
    expect(sizeOf(room).height).toBeCloseTo(room.height)
  }
})

test('in a narrow room it shows one tray at a time', () => {
  expect(layOut({ ...duel, width: 23, height: 32 }).trays).toBe(1)
})
