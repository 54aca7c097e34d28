import type { Engine } from '../../engine'
import { dumb } from './bots/dumb'
import { wise } from './bots/wise'
import { experiment } from './experiment'
import { expert } from './expert/expert'
import { uno } from './rules'
import type { Uno } from './types'

export const unoEngine: Engine<Uno> = {
  game: uno,
  bots: { dumb, wise, expert },
  coach: { hint: () => undefined, judge: () => undefined, finalStanding: () => 0 },
  experiment,
}
