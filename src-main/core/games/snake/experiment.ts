import type { Experiment, PlayerFigures } from '@core/contract/experiment'
import { share, summarise } from '@core/contract/moments'
import { snakeWords } from './messages'
import { scoreOf } from './rules/arena'
import { AUTOPILOT, boardOf, NO_MAZE, type Snake, type SnakeOptions } from './rules'

function stepsPerFruit(figures: PlayerFigures): number {
  return share(figures('steps').sum, figures('fruit').sum)
}

function meanScore(figures: PlayerFigures): number {
  return summarise(figures('score')).mean
}

function areaOf(options: SnakeOptions): number {
  const { width, height } = boardOf(options).grid
  return width * height
}

/** On a fixed cycle, a fruit is half the free cells away on average, which adds up to this. */
export function fixedCycleSteps(area: number, fruit = area - 1): number {
  return (fruit * (2 * area - fruit + 1)) / 4
}

export const experiment: Experiment<Snake> = {
  players: [AUTOPILOT],
  playerRange: { min: 1, max: 1 },
  fixed: { speedUp: false, frameMs: 20, framesPerCell: 7, ghost: false },
  metric: (options) => ({
    name: 'fruit',
    label: (t) => snakeWords(t).lab.fruit,
    figure: 'score',
    // Bonuses can at most double a score.
    range: [0, areaOf(options) * (options.bonus ? 2 : 1)],
    per: 1,
  }),
  chunkSize: (_, options) => (options.maze === NO_MAZE ? Math.ceil(400_000 / areaOf(options) ** 2) : 1),
  measure: ({ state: { arena } }) => ({
    turns: arena.steps,
    winners: arena.ending === 'filled' ? [0] : [],
    figures: [
      {
        steps: arena.steps,
        fruit: arena.length - 1,
        score: scoreOf(arena),
        fixedCycle: arena.maze ? 0 : Math.round(fixedCycleSteps(arena.enteredAt.length, arena.length - 1)),
      },
    ],
  }),
  fields: (figures) => ({ stepsPerFruit: stepsPerFruit(figures), score: meanScore(figures) }),
  statistics(figures, t) {
    const words = snakeWords(t).lab
    const cycle = figures('fixedCycle').sum
    return [
      { label: words.stepsPerFruit, value: stepsPerFruit(figures), unit: 'number' },
      cycle > 0
        ? { label: words.ofFixedCycle, value: share(figures('steps').sum, cycle), unit: 'share' }
        : { label: words.fruit, value: meanScore(figures), unit: 'number' },
    ]
  },
}
