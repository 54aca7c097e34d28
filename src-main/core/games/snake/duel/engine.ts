import type { Engine } from '@core/contract/engine'
import { expert, greedy, wary } from './bots'
import { coach } from './coach'
import { experiment } from './experiment'
import { protocol } from './protocol'
import { snakeDuel, type Duel } from './rules'
import { tutor } from './tutor'

export const engine: Engine<Duel> = {
  game: snakeDuel,
  computers: { greedy, wary, expert },
  coach,
  tutor,
  protocol,
  experiment,
}
