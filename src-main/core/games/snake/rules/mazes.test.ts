import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { computerRandom, playOut } from '@core/contract/play-out'
import { PERSON } from '@core/contract/seats'
import { routeToTrail } from '../bots/routes'
import { engine } from '../engine'
import { started } from '../testing/arenas'
import { boardOf, snake } from '.'
import { arenaAfter, scoreOf } from './arena'
import { DIRECTIONS, distancesFrom, isFloor, neighbour, OPPOSITE, WALL } from './grid'
import { PLANS } from './maze-plans'
import { awardFor, goalsOf, isUnlocked, MAZE_NAMES, mazeNamed } from './mazes'

describe.each(MAZE_NAMES)('%s', (maze) => {
  const { grid, start } = boardOf({ ...snake.defaults.options, maze })
  const floor = [...Array(grid.width * grid.height).keys()].filter((cell) => isFloor(grid, cell))
  const exitsOf = (cell) => DIRECTIONS.map((way) => neighbour(grid, cell, way)).filter((to) => to !== WALL)

  test('is a rectangle with one start, portals in pairs, and goals that rise', () => {
    const { picture, goals } = PLANS[maze]
    expect(
      new Set(
        picture
          .trim()
          .split(/\s+/)
          .map((row) => row.length),
      ).size,
    ).toBe(1)
    expect(picture.split('S')).toHaveLength(2)
    for (const ends of mazeNamed(maze).portals) expect(ends).toHaveLength(2)
    expect([...new Set(goals)].sort((one, other) => one - other)).toEqual(goals)
  })

  test('every free cell can be reached, and every step taken back', () => {
    const distances = distancesFrom(grid, start)
    expect(floor.filter((cell) => distances[cell] === Infinity)).toEqual([])
    const isOneWay = (cell, way) => {
      const to = neighbour(grid, cell, way)
      return to !== WALL && neighbour(grid, to, OPPOSITE[way]) !== cell
    }
    expect(floor.filter((cell) => DIRECTIONS.some((way) => isOneWay(cell, way)))).toEqual([])
  })

  test('no portal leads into a wall', () => {
    for (const ends of mazeNamed(maze).portals) {
      const [one, other] = ends.map((end) => DIRECTIONS.filter((way) => neighbour(grid, end, way) !== WALL))
      expect(one.map((way) => OPPOSITE[way]).sort()).toEqual(other.sort())
    }
  })

  test('no fruit can lie in a dead end: with any one cell blocked, the rest hang together', () => {
    const exits = new Map(floor.map((cell) => [cell, exitsOf(cell)]))
    const reachedWithout = (blocked) => {
      const reached = new Set([exits.get(blocked)[0]])
      for (const from of reached) for (const to of exits.get(from)) if (to !== blocked) reached.add(to)
      return reached.size
    }
    expect(floor.filter((cell) => reachedWithout(cell) !== floor.length - 1)).toEqual([])
  })

  test('whichever key starts the game, there are two steps in which to think, and a way on', () => {
    const { arena } = started({ maze })
    for (const way of DIRECTIONS) {
      const later = arenaAfter(arena, [way, way])
      expect(later.ending).toBeNull()
      expect(routeToTrail(later)).toBeDefined()
    }
  })

  test('the autopilot wins gold, on fruit that lies only on the floor', () => {
    const state = started({ maze })
    for (let move = 0; awardFor(maze, scoreOf(state.arena)) !== 'gold'; move++) {
      expect(isFloor(grid, state.arena.fruit)).toBe(true)
      const path = engine.computers.autopilot(snake.view(state, 0), computerRandom(1, 0, move))
      expect(snake.check(state, path)).toBeUndefined()
      snake.play(state, path)
      expect(state.arena.ending).toBeNull()
    }
  })
})

test('no picture has changed, since stored matches replay on them', () => {
  const pictures = MAZE_NAMES.slice(0, 15).map((name) => [
    name,
    mazeNamed(name).wrap,
    PLANS[name].picture.split(/\s+/),
  ])
  expect(createHash('sha256').update(JSON.stringify(pictures)).digest('hex').slice(0, 16)).toBe(
    '0d6caaf8f7785324',
  )
})

test('a portal takes no step of its own, and a wall ends the game', () => {
  const state = started({ maze: 'crossroads' })
  state.arena.fruit = 0
  snake.play(state, 'U2L6U3')
  expect(state.arena).toMatchObject({ head: 12 * 23 + 17, heading: 'U', steps: 11 })
  expect(snake.play(state, 'U4')).toEqual([{ kind: 'wall' }])
})

test('a maze takes no notice of the size and the edges', () => {
  const odd = { maze: 'orchard', width: 9, height: 9, wrap: true }
  expect(started(odd).arena).toEqual(started({ maze: 'orchard' }).arena)
})

test('the autopilot’s game in a maze ends, by moves that are legal', () => {
  const options = { ...snake.defaults.options, maze: 'labyrinth', bonus: true }
  const { moves } = playOut(snake, options, [engine.computers.autopilot], 7, [PERSON])
  const state = started(options, 7)
  for (const move of moves) {
    expect(snake.check(state, move)).toBeUndefined()
    snake.play(state, move)
  }
  expect(state.arena.bonusesEaten).toBeGreaterThan(2)
})

test('a target opens the next maze and no other, and medals lie beyond it', () => {
  const [target, bronze] = goalsOf('orchard').map(({ score }) => score)
  const open = (bests) => MAZE_NAMES.filter((name) => isUnlocked(name, bests))
  expect(open({ orchard: target - 1, none: 500 })).toEqual(['orchard'])
  expect(open({ orchard: target })).toEqual(['orchard', 'hedges'])
  expect([target - 1, target, bronze, 999].map((score) => awardFor('orchard', score))).toEqual([
    undefined,
    'target',
    'bronze',
    'gold',
  ])
})
