import type { Experiment, PlayerFigures } from '../../lab/experiment'
import { share } from '../../lab/moments'
import { scoreOf } from './pit'
import { AUTOPILOT, type Snake } from './rules'

function stepsPerFruit(figures: PlayerFigures): number {
  return share(figures('steps').sum, figures('fruit').sum)
}

/** On a fixed cycle, a fruit is half the free cells away on average, which adds up to this. */
export function fixedCycleSteps(area: number): number {
  return ((area - 1) * (area + 2)) / 4
}

export const experiment: Experiment<Snake> = {
  players: [AUTOPILOT],
  playerRange: { min: 1, max: 1 },
  fixed: { speedUp: false, frameMs: 20, framesPerCell: 7 },
  chunkSize: (_, { width, height }) => Math.ceil(400_000 / (width * height) ** 2),
  measure: ({ state: { pit } }) => ({
    turns: pit.steps,
    winners: pit.ending === 'filled' ? [0] : [],
    figures: [
      {
        steps: pit.steps,
        fruit: scoreOf(pit),
        fixedCycle: Math.round(fixedCycleSteps(pit.enteredAt.length)),
      },
    ],
  }),
  fields: (figures) => ({ stepsPerFruit: stepsPerFruit(figures) }),
  statistics: (figures, { games: { snake } }) => [
    { label: snake.lab.stepsPerFruit, value: stepsPerFruit(figures), unit: 'number' },
    {
      label: snake.lab.ofFixedCycle,
      value: share(figures('steps').sum, figures('fixedCycle').sum),
      unit: 'share',
    },
  ],
}
