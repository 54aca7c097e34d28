import type { Engine } from '../../engine'
import { coach } from './coach/coach'
import { experiment } from './experiment'
import { expert } from './players/expert'
import { novice } from './players/novice'
import { steady } from './players/steady'
import { poker } from './rules'
import type { Poker } from './types'

export const engine: Engine<Poker> = {
  game: poker,
  bots: { novice, steady, expert },
  coach,
  experiment,
}
