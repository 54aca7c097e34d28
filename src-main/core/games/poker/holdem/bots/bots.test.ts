import { expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { engine } from '../engine'
import { holdem } from '../rules'

test('steady is tight and aggressive, novice is loose and passive, and steady wins', () => {
  const seats = ['steady', 'novice', 'steady', 'novice', 'steady', 'novice']
  const options = { ...holdem.defaults.options, mode: 'cash', fresh: true, hands: 200 }
  const { state, events } = playOut(
    holdem,
    options,
    seats.map((name) => engine.computers[name]),
    1,
    seats,
  )
  const [steady, novice] = [0, 1].map((seat) =>
    holdem.habits.count(events, seat).map(({ times, chances }) => times / chances),
  )
  expect([steady[0] < 0.4, steady[1] > 0.5, novice[0] > 0.6, novice[1] < 0.15]).toEqual([
    true,
    true,
    true,
    true,
  ])
  const [first, , second, , third] = holdem.outcome(state).scores
  expect(first + second + third).toBeGreaterThan(0)
})
