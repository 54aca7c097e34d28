import { snakeWords } from '@core/games/snake/messages'
import { pointOf, type Direction } from '@core/games/snake/rules/grid'
import type { Phase } from '@core/games/snake/loop/loop'
import { speedName, stepsASecond, type Pace } from '@core/games/snake/loop/speed'
import type { Arena } from '@core/games/snake/rules/arena'
import { t } from '../../state/profile.svelte'

export const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight']

/** One step, as a practice card or a lesson offers it. */
export function stepChoice(direction: Direction): { move: Direction; key: string; label: string } {
  const label = t.formats.capital(snakeWords(t).ways[direction])
  return { move: direction, key: ARROWS['LUDR'.indexOf(direction)], label }
}

/** What the game is waiting for, if anything. */
export function describePhase(phase: Phase, count: number): string {
  const { ready, paused } = snakeWords(t)
  return { ready, paused, countdown: String(count), running: '', over: '' }[phase]
}

export function describePosition(arena: Arena): string {
  if (arena.ending) return snakeWords(t).endings[arena.ending]
  const [head, fruit] = [arena.head, arena.fruit ?? arena.head].map((cell) => pointOf(arena, cell))
  return snakeWords(t).position(head.x + 1, head.y + 1, fruit.x + 1, fruit.y + 1)
}

export function describeSpeed(speed: Pace): string {
  const name = speedName(speed)
  return name ? snakeWords(t).speeds[name] : snakeWords(t).stepsASecond(stepsASecond(speed))
}
