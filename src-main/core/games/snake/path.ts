import type { Options } from '@core/contract/options'
import { FINISH, lessonsOf, WIN, type GameRung, type Rung } from '@core/contract/path'
import { PERSON } from '@core/contract/seats'
import { NAMED_SPEEDS } from './loop/speed'
import { NO_MAZE } from './rules'
import { AWARDS, goalsOf, type Award, type MazeName } from './rules/mazes'

const [lesson, duelLesson] = [lessonsOf('snake'), lessonsOf('snake-duel')]

/** As with a medal, any speed will do. */
const keeps = ['frameMs', 'framesPerCell']

function run(kind: string, options: Options, score: number): GameRung {
  const goal = { needs: 'reach', score } as const
  return { game: 'snake', kind, options: { maze: NO_MAZE, ...options }, opponents: [], keeps, goal }
}

function maze(name: MazeName, award: Award): GameRung {
  const isTarget = award === 'target'
  const { score } = goalsOf(name)[AWARDS.indexOf(award)]
  return { ...run(isTarget ? 'maze' : 'medal', { maze: name }, score), isGated: isTarget }
}

function duel(opponent: string, goal = WIN, kind = 'duel'): GameRung {
  return { game: 'snake-duel', kind, options: {}, opponents: [opponent], keeps, goal }
}

export const path: Rung[] = [
  lesson('first'),
  { ...run('open', { wrap: false }, 8), dealt: NAMED_SPEEDS.gentle },
  lesson('edges'),
  run('wrap', { wrap: true, bonus: true }, 20),
  lesson('maze'),
  maze('orchard', 'target'),
  maze('hedges', 'target'),
  maze('burrow', 'target'),
  lesson('tail'),
  run('race', { ghost: true, speedUp: true }, 25),
  lesson('room'),
  maze('orchard', 'bronze'),
  duelLesson('first'),
  duel('greedy'),
  duelLesson('head-on'),
  duelLesson('room'),
  duel('wary'),
  duelLesson('cutting-off'),
  duel('expert'),
  duel(PERSON, FINISH, 'friend'),
]
