import type { Engine } from '../../engine'
import { dumb } from './bots/dumb'
import { wise } from './bots/wise'
import { coachWith } from './coach/coach'
import { experiment } from './experiment'
import { expert } from './expert/expert'
import { uno } from './rules'
import type { Uno } from './types'

export const engine: Engine<Uno> = {
  game: uno,
  bots: { dumb, wise, expert },
  coach: coachWith(1),
  experiment,
}
