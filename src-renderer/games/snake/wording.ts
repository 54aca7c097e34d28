import { pointOf } from '@core/games/snake/grid'
import { speedName, stepsASecond } from '@core/games/snake/loop/speed'
import type { Pit } from '@core/games/snake/pit'
import type { Speed } from '@core/games/snake/rules'
import { t } from '../../state/profile.svelte'

export const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight']

export function describePosition(pit: Pit): string {
  if (pit.ending) return t.games.snake.endings[pit.ending]
  const [head, fruit] = [pit.head, pit.fruit ?? pit.head].map((cell) => pointOf(pit, cell))
  return t.games.snake.position(head.x + 1, head.y + 1, fruit.x + 1, fruit.y + 1)
}

export function describeSpeed(speed: Speed): string {
  const name = speedName(speed)
  return name ? t.games.snake.speeds[name] : t.games.snake.stepsASecond(stepsASecond(speed))
}
