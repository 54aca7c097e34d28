import type { Engine } from '@core/contract/engine'
import { experimentWith } from '../experiment'
import { computers } from './bots'
import { coach } from './coach'
import { winnerOf } from './position'
import { protocol } from './protocol'
import { ultimate, type Ultimate } from './rules'
import { tutor } from './tutor'

const experiment = experimentWith<Ultimate>(({ position }) => winnerOf(position), {
  players: ['tactical', 'a'],
  chunkSize: (players) => (players.includes('expert') ? 1 : 1000),
})

export const engine: Engine<Ultimate> = { game: ultimate, computers, coach, tutor, protocol, experiment }
