import type { Commands } from './command'

/** In the order of the help. The window loads none of them. */
export const COMMANDS: Commands = {
  settings: () => import('./settings'),
  solve: () => import('./solve'),
  puzzle: () => import('./puzzle'),
  simulate: () => import('./simulate'),
  compare: () => import('./compare'),
  tournament: () => import('./tournament'),
  bot: () => import('./bot'),
  rank: () => import('./rank'),
  equity: () => import('./equity'),
  replay: () => import('./replay'),
  review: () => import('./review'),
  code: () => import('./code'),
  host: () => import('./host'),
}
