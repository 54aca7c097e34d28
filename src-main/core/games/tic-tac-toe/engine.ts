import type { Engine } from '@core/contract/engine'
import { computers } from './bots'
import { coach } from './coach'
import { experimentWith } from './experiment'
import { tutor } from './tutor'
import { protocol } from './protocol'
import { ticTacToe, winnerOf, type TicTacToe } from './rules'

const experiment = experimentWith<TicTacToe>(winnerOf, { players: ['perfect', 'a'], chunkSize: () => 5000 })

export const engine: Engine<TicTacToe> = { game: ticTacToe, computers, coach, tutor, protocol, experiment }
