import type { Engine } from '@core/contract/engine'
import { autopilot } from './bots/autopilot'
import { pathfinder } from './bots/pathfinder'
import { coach } from './coach/coach'
import { experiment } from './experiment'
import { ghostOf } from './ghost'
import { tutor } from './coach/tutor'
import { protocol } from './protocol'
import { snake, type Snake } from './rules'

export const engine: Engine<Snake> = {
  game: snake,
  // A maze has no cycle through every cell for the autopilot to keep to.
  computers: { autopilot: (view, ...rest) => (view.arena.maze ? pathfinder : autopilot)(view, ...rest) },
  coach,
  tutor,
  protocol,
  experiment,
  ghostOf,
}
