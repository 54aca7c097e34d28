import type { Engine } from '@core/contract/engine'
import { expert, greedy } from './bots'
import { coach, tutor } from './coach'
import { experiment } from './experiment'
import { protocol } from './protocol'
import { snakeDuel, type Duel } from './rules'

export const engine: Engine<Duel> = {
  game: snakeDuel,
  computers: { greedy, expert },
  coach,
  tutor,
  protocol,
  experiment,
}
