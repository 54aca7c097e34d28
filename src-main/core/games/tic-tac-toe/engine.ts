import type { Engine } from '../../engine'
import { bots } from './bots'
import { coach } from './coach'
import { experiment } from './experiment'
import { ticTacToe, type TicTacToe } from './rules'

export const engine: Engine<TicTacToe> = { game: ticTacToe, bots, coach, experiment }
