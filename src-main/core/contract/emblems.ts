/** What tells the players at a table apart. There are more than any game has seats. */
export const EMBLEMS = [
  'lion',
  'frog',
  'fox',
  'owl',
  'bear',
  'hare',
  'cat',
  'penguin',
  'mouse',
  'panda',
  'pig',
  'wolf',
  'robot',
] as const

export type Emblem = (typeof EMBLEMS)[number]

/** Every game's computer players. Each is a peg doll of its own, which no person can choose. */
export type Doll =
  | 'dumb'
  | 'novice'
  | 'simple'
  | 'greedy'
  | 'a'
  | 'b'
  | 'c'
  | 'steady'
  | 'wary'
  | 'tactical'
  | 'planner'
  | 'wise'
  | 'knuth'
  | 'autopilot'
  | 'expert'
  | 'perfect'

/** The second and later of one kind at a table have a number, and so a disc of another colour. */
export type Face = Emblem | Doll | `${Emblem | Doll} ${number}`
