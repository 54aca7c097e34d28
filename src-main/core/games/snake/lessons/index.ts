import type { Lessons, Scene } from '@core/contract/lesson'
import { newDeal } from '@core/contract/game'
import { snake, type Snake, type SnakeOptions } from '../rules'
import { stepsOf, type Path } from '../rules/path'
import { cellAt, cellsAlong, type Lie, type Place } from './body'
import { lessonWords } from './messages'

interface Layout extends Partial<SnakeOptions> {
  lie: Lie
  fruit: Place
  /** Whether the way to go is lit. */
  isLit?: boolean
}

/** The player takes the first step of each path, and the snake goes on to its end. */
function scene({ lie: [tail, path], fruit, isLit, ...chosen }: Layout, paths: Path[]): Scene<Snake> {
  const setup = { ...snake.defaults, options: { ...snake.defaults.options, width: 12, height: 8, ...chosen } }
  const position = snake.start(newDeal(snake, setup, 0))
  const { arena } = position
  const body = cellsAlong(arena, cellAt(arena, tail), path)
  Object.assign(arena, {
    enteredAt: arena.enteredAt.map((_, cell) => body.indexOf(cell)),
    steps: body.length - 1,
    length: body.length,
    head: body.at(-1),
    heading: stepsOf(path).at(-1) ?? arena.heading,
    fruit: cellAt(arena, fruit),
  })
  let { head } = arena
  const steps = paths.map((way) => {
    const [move, ...script] = stepsOf(way)
    const route = cellsAlong(arena, head, way).slice(1)
    head = route[route.length - 1]
    return { move, script, cited: isLit ? route : [] }
  })
  return { setup, position, steps }
}

export const lessons: Lessons<Snake> = {
  words: lessonWords,
  scenes: {
    first: [
      scene({ lie: [[6, 5], ''], fruit: [11, 2], isLit: true }, ['R5', 'U3']),
      scene({ lie: [[2, 2], 'R5D2L2U'], fruit: [2, 3] }, ['L3']),
    ],
    room: [
      scene({ lie: [[7, 5], 'L7U3R3U2'], fruit: [1, 1] }, ['R3']),
      scene({ lie: [[8, 3], 'L8D4RUR5D'], fruit: [3, 7] }, ['R3']),
    ],
    tail: [
      scene({ lie: [[1, 0], 'RDL2U'], fruit: [5, 0] }, ['R5']),
      scene({ lie: [[0, 3], 'R6U3LD2L2U2'], fruit: [4, 1] }, ['L3D4']),
    ],
    edges: [
      scene({ lie: [[2, 6], 'U3'], fruit: [10, 3], wrap: true }, ['L4']),
      scene({ lie: [[2, 1], 'R3'], fruit: [5, 6], wrap: true }, ['U3']),
    ],
    maze: [scene({ lie: [[6, 4], 'D4'], fruit: [16, 11], maze: 'burrow', isLit: true }, ['L5', 'D3'])],
  },
}
