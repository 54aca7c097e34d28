/** Snake, for one seat. A move is any path that stops at the fruit, at a crash, or before either. */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import type { Seed } from '@core/contract/random'
import { PERSON } from '@core/contract/seats'
import { snakeWords } from '../messages'
import { offerBonus, placeFruit } from './fruit'
import { DIRECTIONS, type Cell, type Grid } from './grid'
import { MAZE_NAMES, mazeNamed, type MazeName } from './mazes'
import { PATH_PATTERN, runsOf, type Path } from './path'
import { advance, copyArena, isReversal, scoreOf, type Arena } from './arena'

export const AUTOPILOT = 'autopilot'

export const NO_MAZE = 'none'

const SIDE = { min: 8, max: 40 }
/** Every race with a ghost has this fruit, whatever its deal, so that any two runs can be set side by side. */
const RACE_SEED = 1

export type SnakeOptions = {
  width: number
  height: number
  wrap: boolean
  speedUp: boolean
  frameMs: number
  framesPerCell: number
  /** It has a size and edges of its own. */
  maze: MazeName | typeof NO_MAZE
  bonus: boolean
  ghost: boolean
}

export type Speed = Pick<SnakeOptions, 'speedUp' | 'frameMs' | 'framesPerCell'>

export interface State {
  arena: Arena
  options: SnakeOptions
  /** Decides where the fruit to come will be, so no view has it. */
  seed: Seed
}

export interface Snake {
  options: SnakeOptions
  state: State
  move: Path
  view: Omit<State, 'seed'>
  event: { kind: 'ate' | 'bonus'; score: number; steps: number } | { kind: 'wall' | 'body' }
  rejection: { code: 'over' | 'reversal' | 'tooFar' }
}

/** The board that some options give, and where the snake starts on it. */
export function boardOf({ width, height, wrap, maze }: SnakeOptions): { grid: Grid; start: Cell } {
  if (maze === NO_MAZE)
    return { grid: { width, height, wrap }, start: Math.floor(height / 2) * width + Math.floor(width / 2) }
  const own = mazeNamed(maze)
  return { grid: { width: own.width, height: own.height, wrap: own.wrap, maze }, start: own.start }
}

/** Of the step just taken. */
function eventOf(arena: Arena, tookBonus: boolean): Snake['event'] | undefined {
  if (arena.ending === 'wall' || arena.ending === 'body') return { kind: arena.ending }
  if (arena.fruit !== null && !tookBonus) return undefined
  return { kind: tookBonus ? 'bonus' : 'ate', score: scoreOf(arena), steps: arena.steps }
}

/** Takes a path in place, as far as it is legal. */
function follow(arena: Arena, path: Path, events: Snake['event'][] = []): Snake['rejection'] | undefined {
  const lastStep = arena.steps + arena.enteredAt.length
  for (const { direction, count } of runsOf(path)) {
    if (isReversal(arena, direction)) return { code: 'reversal' }
    for (let step = 0; step < count; step++) {
      if (arena.ending || arena.fruit === null || arena.steps === lastStep) return { code: 'tooFar' }
      const { bonusesEaten } = arena
      advance(arena, direction)
      const event = eventOf(arena, arena.bonusesEaten > bonusesEaten)
      if (event) events.push(event)
    }
  }
  return undefined
}

export const snake: Game<Snake> = {
  id: 'snake',
  tag: 5,
  rulesVersion: 1,
  fields: {
    width: { kind: 'number', ...SIDE, tag: 1, absent: 24 },
    height: { kind: 'number', ...SIDE, tag: 2, absent: 18 },
    wrap: { kind: 'switch', tag: 3, absent: false },
    speedUp: { kind: 'switch', tag: 4, absent: false },
    frameMs: { kind: 'number', min: 10, max: 100, tag: 5, absent: 20 },
    framesPerCell: { kind: 'number', min: 1, max: 20, tag: 6, absent: 7 },
    maze: { kind: 'choice', values: [NO_MAZE, ...MAZE_NAMES], tag: 7, absent: NO_MAZE },
    bonus: { kind: 'switch', tag: 8, absent: false },
    ghost: { kind: 'switch', tag: 9, absent: false },
  },
  defaults: {
    options: {
      width: 24,
      height: 18,
      wrap: false,
      speedUp: false,
      frameMs: 20,
      framesPerCell: 7,
      maze: NO_MAZE,
      bonus: false,
      ghost: false,
    },
    seats: [PERSON],
  },
  computers: [AUTOPILOT],
  computerTags: { [AUTOPILOT]: 1 },
  words: snakeWords,
  pacing: { realTime: true },
  seatRange: { min: 1, max: 1 },
  scoringSeat: () => 0,
  overruled: ({ maze }) =>
    maze === NO_MAZE ? undefined : { names: ['width', 'height', 'wrap'], by: 'maze' },
  moveSchema: v.pipe(v.string(), v.maxLength(SIDE.max * SIDE.max), v.regex(PATH_PATTERN)),

  start({ options, seed }) {
    const { grid, start } = boardOf(options)
    const arena: Arena = {
      width: grid.width,
      height: grid.height,
      wrap: grid.wrap,
      maze: grid.maze,
      enteredAt: Array.from({ length: grid.width * grid.height }, (_, cell) => (cell === start ? 0 : -1)),
      steps: 0,
      length: 1,
      head: start,
      heading: null,
      fruit: null,
      bonus: null,
      bonusesEaten: 0,
      ending: null,
    }
    const state = { arena, options: { ...options }, seed: options.ghost ? RACE_SEED : seed }
    placeFruit(arena, state.seed, options.ghost)
    return state
  },

  turn: ({ arena }) => (arena.ending ? undefined : 0),
  check: ({ arena }, path) => (arena.ending ? { code: 'over' } : follow(copyArena(arena), path)),
  // Single steps, of which every longer path is made.
  legal: ({ arena }) => DIRECTIONS.filter((direction) => !isReversal(arena, direction)),

  play({ arena, options, seed }, path) {
    const events: Snake['event'][] = []
    follow(arena, path, events)
    if (arena.fruit === null && !arena.ending) {
      placeFruit(arena, seed, options.ghost)
      if (options.bonus) offerBonus(arena, seed)
    }
    return events
  },

  view: ({ arena, options }) => ({ arena: copyArena(arena), options: { ...options } }),

  outcome: ({ arena }) =>
    arena.ending
      ? { results: [arena.ending === 'filled' ? 'win' : 'loss'], scores: [scoreOf(arena)] }
      : undefined,
}
