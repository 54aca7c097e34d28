import { expect, test } from 'vitest'
import { seatsRound } from '../shared/table/seating'
import { fanOf, planFor } from './layout'

test('every other seat has one place, in the order of play, at every count and in every shape', () => {
  for (let count = 2; count <= 10; count++) {
    for (const sides of [planFor(count).eachSide, []]) {
      const { left, top, right } = seatsRound(count, 1, sides)
      expect([1, ...left, ...top, ...right]).toEqual(
        Array.from({ length: count }, (_, step) => (1 + step) % count),
      )
    }
  }
})

test('a hand of any size stays within its room, and 21 cards on a phone each show a finger’s breadth', () => {
  const phone = { width: 344, height: 150, reach: 44 }
  for (let cards = 1; cards <= 100; cards++) {
    const { rows, perRow, cardWidth, step, rowStep } = fanOf(cards, phone)
    expect(rows * perRow).toBeGreaterThanOrEqual(cards)
    expect(cardWidth + (perRow - 1) * step).toBeLessThan(phone.width + 0.01)
    expect(1.4 * cardWidth + (rows - 1) * rowStep).toBeLessThan(phone.height + 0.01)
    if (cards <= 21) expect(rows > 1 ? Math.min(step, rowStep) : step).toBeGreaterThanOrEqual(43.99)
  }
})
