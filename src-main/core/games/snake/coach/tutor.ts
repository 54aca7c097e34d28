import type { Tutor } from '@core/contract/tutor'
import type { Snake } from '../rules'
import { arenaAfter, hasCrashed } from '../rules/arena'
import { stepsOf } from '../rules/path'

export const tutor: Tutor<Snake> = {
  // Running into something is a slip of the finger, and no card mends that.
  themeOf: ({ arena }, played, best) =>
    hasCrashed(arenaAfter(arena, stepsOf(played).slice(0, stepsOf(best).length))) ? undefined : 'dead-end',
  /** At the last step that could have saved the snake. */
  pose({ state, played, judge }) {
    const best = judge(state, played)?.bestMove
    return best ? { ...state, arena: arenaAfter(state.arena, stepsOf(best).slice(0, -1)) } : undefined
  },
}
