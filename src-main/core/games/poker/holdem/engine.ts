import type { Engine } from '@core/contract/engine'
import { novice, steady } from './bots'
import { expert } from './bots/expert'
import { coach } from './coach/coach'
import { tutor } from './coach/tutor'
import { experiment } from './experiment'
import { equities, type Showdown } from './odds/equity'
import { handHistories } from './phh'
import { protocol } from './protocol'
import { holdem } from './rules'
import type { Holdem } from './rules/types'
import { textureOf } from './solver/texture'

export const engine: Engine<Holdem> = {
  game: holdem,
  computers: { novice, steady, expert },
  coach,
  experiment,
  tutor,
  protocol,
  handHistories,
  // Any flop builds the table of ranks.
  warmUp: () => void textureOf([0, 21, 42]),
  answers: { equity: (showdown: Showdown) => equities(showdown) },
}
