import type { Engine } from '../../engine'
import { autopilot } from './autopilot/autopilot'
import { coach } from './coach/coach'
import { experiment } from './experiment'
import { snake, type Snake } from './rules'

export const engine: Engine<Snake> = { game: snake, bots: { autopilot }, coach, experiment }
