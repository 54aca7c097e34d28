import { ghostBody, type Ghost } from '@core/games/snake/ghost'
import { bodyOf, hasCrashed, type Arena } from '@core/games/snake/rules/arena'
import type { Cell, Direction } from '@core/games/snake/rules/grid'
import { walk } from './outline'
import type { Scene, Trace } from './paint'

interface Extras {
  route: readonly Direction[]
  cited: readonly Cell[]
  ghost?: Ghost
  glide?: number
  tailWas?: Cell
}

function traceOf(ghost: Ghost, steps: number): Trace | undefined {
  const body = ghostBody(ghost, steps)
  return body.length > 0 ? { body, tailWas: ghostBody(ghost, steps - 1).at(-1) } : undefined
}

/** What there is to paint of a game for one. */
export function sceneOf(arena: Arena, { route, cited, ghost, glide = 1, tailWas }: Extras): Scene {
  const { heading, fruit, bonus, steps } = arena
  return {
    snakes: [{ body: bodyOf(arena), tailWas, heading, isHurt: hasCrashed(arena), skin: 'snake' }],
    ghost: ghost && traceOf(ghost, steps),
    fruit,
    bonus: bonus ? { cell: bonus.cell, left: (bonus.until - steps) / (bonus.until - bonus.from) } : undefined,
    glide,
    route: [...walk(arena, arena.head, route), ...cited],
  }
}
