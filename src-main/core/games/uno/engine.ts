import type { Engine } from '@core/contract/engine'
import { dumb } from './bots/dumb'
import { wise } from './bots/wise'
import { coach } from './coach/coach'
import { experiment } from './experiment'
import { expert } from './bots/expert/expert'
import { log } from './log/format'
import { tutor } from './coach/tutor'
import { protocol } from './protocol'
import { uno } from './rules'
import type { Uno } from './rules/types'

export const engine: Engine<Uno> = {
  game: uno,
  computers: { dumb, wise, expert },
  coach,
  tutor,
  protocol,
  experiment,
  log,
}
