import type { Options } from '@core/contract/options'
import type { GameId } from '@core/games'

interface Scene {
  players: string[]
  seed: number
  after: number
  options?: Options
}

/** The first player's moves are passed off as the person's. `after` is how many moves in the scene is set. */
export const SCENES: Record<GameId, Scene> = {
  mastermind: { players: ['simple'], seed: 4, after: 4 },
  'plus-minus': { players: ['expert'], seed: 2, after: 2 },
  poker: {
    players: ['novice', 'steady', 'expert', 'novice', 'steady', 'novice'],
    seed: 3,
    after: 21,
    options: { knockout: false, hands: 5 },
  },
  holdem: {
    players: ['novice', 'steady', 'novice', 'steady', 'novice', 'steady', 'novice', 'steady', 'novice'],
    seed: 3,
    after: 10,
    options: { mode: 'cash', hands: 4 },
  },
  uno: { players: ['dumb', 'wise', 'wise', 'dumb'], seed: 6, after: 7 },
  'tic-tac-toe': { players: ['a', 'perfect'], seed: 2, after: 4 },
  ultimate: { players: ['tactical', 'tactical'], seed: 2, after: 34 },
  snake: { players: ['autopilot'], seed: 1, after: 22, options: { width: 16, height: 12 } },
  'snake-duel': { players: ['greedy', 'expert'], seed: 1, after: 160, options: { width: 16, height: 12 } },
}
