/** What the lessons say of their positions, checked by trying every way. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { snake } from '../rules'
import { arenaAfter, bodyOf, hasCrashed, isReversal } from '../rules/arena'
import { DIRECTIONS, directionsAlong, distancesFrom, neighbour } from '../rules/grid'

const all = walkAll(snake, lessons)

/** How many steps the snake can last, up to `most`. */
function lasts(arena, most) {
  if (hasCrashed(arena)) return -1
  let longest = 0
  for (const way of DIRECTIONS)
    if (longest < most && !isReversal(arena, way))
      longest = Math.max(longest, 1 + lasts(arenaAfter(arena, [way]), most - 1))
  return longest
}
const lifeAfter = ({ state }, way) => 1 + lasts(arenaAfter(state.arena, [way]), 29)

test('every snake is whole, and none crashes in its lesson', () => {
  for (const { state, end } of Object.values(all).flat()) {
    expect(directionsAlong(state.arena, bodyOf(state.arena))).toHaveLength(state.arena.length - 1)
    expect(end.arena.ending).toBeNull()
  }
})

test('where one way is said to be safe, it is, and every other is fatal', () => {
  const lives = [all.first[1], ...all.room, ...all.tail].map((scene) =>
    [scene.move, ...scene.wrong].map((way) => lifeAfter(scene, way)),
  )
  expect(lives).toEqual([
    [30, 0, 1],
    [30, 0, 6],
    [30, 0, 4],
    [30, 0, 0],
    [30, 0, 2],
  ])
  expect(all.room[0].state.arena.length).toBe(16)
})

test('the wall is ahead where that is said, and the fruit is reached', () => {
  for (const { state } of [all.first[0].steps[1], all.maze[0].steps[1]])
    expect(arenaAfter(state.arena, [state.arena.heading]).ending).toBe('wall')
  for (const { state, end } of [...all.first, ...all.edges, ...all.maze, all.tail[0]])
    expect(end.arena.length).toBe(state.arena.length + 1)
})

test('through the edge is the one shortest way', () => {
  const ways = all.edges.map(({ state: { arena }, moves, right }) => {
    const [around, across] = [true, false].map((wrap) => distancesFrom({ ...arena, wrap }, arena.fruit))
    expect(moves.filter((way) => around[neighbour(arena, arena.head, way)] < around[arena.head])).toEqual(
      right,
    )
    return [around[arena.head], across[arena.head]]
  })
  expect(ways).toEqual([
    [4, 8],
    [3, 5],
  ])
})
