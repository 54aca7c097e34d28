import type { Computer } from '@core/contract/computer'
import { snakeWords } from '../messages'
import { pathOf } from '../rules/path'
import type { Snake } from '../rules'
import { planOnCycle } from './cycle'
import { planOnStreets } from './plan'
import { keepsToStreets } from './streets'

/** One move is the whole way to the fruit in sight. */
export const autopilot: Computer<Snake> = ({ arena }, _random, explain) => {
  if (arena.fruit === null) throw new Error('There is no fruit to steer to')
  const plan = keepsToStreets(arena) ? planOnStreets : planOnCycle
  const steps = plan(arena, arena.fruit)
  explain?.((t) => snakeWords(t).reason(steps.length))
  return pathOf(steps)
}
