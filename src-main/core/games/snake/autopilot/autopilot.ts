import type { Bot } from '../../../game'
import { pathOf } from '../path'
import type { Snake } from '../rules'
import { planOnCycle } from './cycle'
import { planOnStreets } from './search'

/** One move is the whole way to the fruit in sight. */
export const autopilot: Bot<Snake> = ({ pit }, _random, explain) => {
  if (pit.fruit === null) throw new Error('There is no fruit to steer to')
  const plan = pit.width % 2 === 0 && pit.height % 2 === 0 ? planOnStreets : planOnCycle
  const steps = plan(pit, pit.fruit)
  explain?.((say) => say.games.snake.reason(steps.length))
  return pathOf(steps)
}
