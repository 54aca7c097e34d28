import type { Lessons, Scene, Step } from '@core/contract/lesson'
import { newDeal } from '@core/contract/game'
import { cellAt, cellsAlong, type Lie, type Place } from '../../lessons/body'
import type { Direction } from '../../rules/grid'
import { stepsOf, type Path } from '../../rules/path'
import { snakeDuel, type Duel } from '../rules'
import { lessonWords } from './messages'

interface Leg {
  /** The player takes the first step, and the snake goes on to the end. */
  own: Path
  /** As long. */
  rival: Path
  /** Another way that is right, where the leg is one step. */
  or?: Direction
}

/** The rival's move is sealed before the player's at every step, so the first is in the position already. */
function scene(lies: [own: Lie, rival: Lie], fruit: Place, legs: Leg[]): Scene<Duel> {
  const setup = {
    ...snakeDuel.defaults,
    options: { ...snakeDuel.defaults.options, width: 12, height: 8, rounds: 1 },
  }
  const position = snakeDuel.start(newDeal(snakeDuel, setup, 0))
  const { round } = position
  Object.assign(round, {
    bodies: lies.map(([tail, path]) => cellsAlong(round, cellAt(round, tail), path).reverse()),
    headings: lies.map(([, path]) => stepsOf(path).at(-1)),
    fruit: cellAt(round, fruit),
  })
  position.sealed = stepsOf(legs[0].rival)[0]
  const steps = legs.map(({ own, rival, or }, at): Step<Duel> => {
    const [, move, ...script] = stepsOf(own).flatMap((way, step) => [stepsOf(rival)[step], way])
    const sealedNext = stepsOf(legs.at(at + 1)?.rival ?? '').slice(0, 1)
    return { move, accepts: (way) => way === move || way === or, script: [...script, ...sealedNext] }
  })
  return { setup, position, steps }
}

export const lessons: Lessons<Duel> = {
  words: lessonWords,
  scenes: {
    first: [
      scene(
        [
          [[10, 5], 'L2'],
          [[1, 2], 'R2'],
        ],
        [5, 5],
        [
          { own: 'L3', rival: 'R3' },
          { own: 'U2', rival: 'R2' },
        ],
      ),
      scene(
        [
          [[5, 7], 'U3'],
          [[3, 3], 'R5'],
        ],
        [1, 1],
        [{ own: 'L', or: 'R', rival: 'R' }],
      ),
    ],
    'head-on': [
      scene(
        [
          [[10, 4], 'L4'],
          [[2, 4], 'R2'],
        ],
        [9, 1],
        [{ own: 'L', rival: 'R' }],
      ),
      scene(
        [
          [[9, 4], 'L2'],
          [[1, 4], 'R4'],
        ],
        [6, 4],
        [{ own: 'U', or: 'D', rival: 'R' }],
      ),
    ],
    room: [
      scene(
        [
          [[6, 6], 'L5U3R3U2'],
          [[8, 7], 'L8U7R7'],
        ],
        [2, 1],
        [
          { own: 'R2', rival: 'RD' },
          { own: 'D2', rival: 'R2' },
        ],
      ),
    ],
    'cutting-off': [
      scene(
        [
          [[1, 1], 'R6'],
          [[3, 0], 'R2'],
        ],
        [3, 5],
        [
          { own: 'U', rival: 'R' },
          { own: 'R', rival: 'R' },
        ],
      ),
    ],
  },
}
