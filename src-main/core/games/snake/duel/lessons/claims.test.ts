/** What the lessons say of their positions, checked by trying every way. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { roundAfter, waysOf } from '../round'
import { snakeDuel } from '../rules'

const all = walkAll(snakeDuel, lessons)
const lengths = ({ round }) => round.bodies.map(({ length }) => length)
const replies = (round, way) => waysOf(round, 1).map((other) => roundAfter(round, [way, other]))
const isRisky = (round, way) => replies(round, way).some(({ ending }) => ending?.crashes[0])

/** Whether the rival can make it crash within so many steps, however it goes on. */
function isDoomed(round, way, steps) {
  return replies(round, way).some((next) =>
    next.ending
      ? next.ending.winner === 1
      : steps > 1 && waysOf(next, 0).every((own) => isDoomed(next, own, steps - 1)),
  )
}

test('no snakes overlap, and the lengths are as stated', () => {
  for (const { state } of Object.values(all).flat())
    expect(new Set(state.round.bodies.flat()).size).toBe(state.round.bodies.flat().length)
  expect([all.first[0].steps[1], ...all['head-on']].map(({ state }) => lengths(state))).toEqual([
    [4, 3],
    [5, 3],
    [3, 5],
  ])
})

test('where a way is said to be dangerous, the right moves are just those that cannot crash', () => {
  for (const { state, moves, right } of [all.first[1], all['head-on'][1], all.room[0].steps[1]])
    expect(moves.filter((way) => !isRisky(state.round, way))).toEqual(right)
})

test('the longer snake risks nothing by going straight on, and wins', () => {
  const [{ state, move, end }] = all['head-on']
  expect([isRisky(state.round, move), end.round.ending]).toEqual([
    false,
    { winner: 0, crashes: [null, 'head'] },
  ])
})

test('the pocket is fatal within seven steps, and the open side is not', () => {
  const [{ state, moves, right }] = all.room
  expect(moves.filter((way) => !isDoomed(state.round, way, 7))).toEqual(right)
})

test('once its lane is shut, the rival loses whatever it does', () => {
  const [{ state, steps }] = all['cutting-off']
  const endings = replies(state.round, 'U').flatMap((next) =>
    next.ending ? next : replies(next, steps[1].move),
  )
  expect(new Set(endings.map(({ ending }) => ending?.winner))).toEqual(new Set([0]))
})
