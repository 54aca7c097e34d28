/** Snake, for one seat. A move is any path that stops at the fruit, at a crash, or before either. */
import * as v from 'valibot'
import { PERSON, type Game } from '../../game'
import { deriveSeed, Random, type Seed } from '../../random'
import { PATH_PATTERN, runsOf, type Path } from './path'
import { advance, copyPit, freeIn, isReversal, scoreOf, type Pit } from './pit'

export const AUTOPILOT = 'autopilot'

const SIDE = { min: 8, max: 40 }

export type SnakeOptions = {
  width: number
  height: number
  wrap: boolean
  speedUp: boolean
  frameMs: number
  framesPerCell: number
}

export type Speed = Pick<SnakeOptions, 'speedUp' | 'frameMs' | 'framesPerCell'>

export interface State {
  pit: Pit
  speed: Speed
  /** Decides where the fruit to come will be, so no view has it. */
  seed: Seed
}

export interface Snake {
  options: SnakeOptions
  state: State
  move: Path
  view: Omit<State, 'seed'>
  event: { kind: 'ate'; score: number; steps: number } | { kind: 'wall' | 'body' }
  rejection: { code: 'over' | 'reversal' | 'tooFar' }
}

function placeFruit({ pit, seed }: State): void {
  let toSkip = new Random(deriveSeed(seed, pit.length)).below(pit.enteredAt.length - pit.length)
  let cell = 0
  while (freeIn(pit, cell) > 0 || toSkip-- > 0) cell++
  pit.fruit = cell
}

/** Takes a path in place, as far as it is legal. */
function follow(pit: Pit, path: Path): Snake['rejection'] | undefined {
  const lastStep = pit.steps + pit.enteredAt.length
  for (const { direction, count } of runsOf(path)) {
    if (isReversal(pit, direction)) return { code: 'reversal' }
    for (let step = 0; step < count; step++) {
      if (pit.ending || pit.fruit === null || pit.steps === lastStep) return { code: 'tooFar' }
      advance(pit, direction)
    }
  }
  return undefined
}

export const snake: Game<Snake> = {
  id: 'snake',
  rulesVersion: 1,
  fields: {
    width: { kind: 'number', ...SIDE },
    height: { kind: 'number', ...SIDE },
    wrap: { kind: 'switch' },
    speedUp: { kind: 'switch' },
    frameMs: { kind: 'number', min: 10, max: 100 },
    framesPerCell: { kind: 'number', min: 1, max: 20 },
  },
  defaults: {
    options: { width: 24, height: 18, wrap: false, speedUp: false, frameMs: 20, framesPerCell: 7 },
    seats: [PERSON],
  },
  computers: [AUTOPILOT],
  seatRange: { min: 1, max: 1 },
  bestScore: 'highest',
  moveSchema: v.pipe(v.string(), v.maxLength(SIDE.max * SIDE.max), v.regex(PATH_PATTERN)),

  checkSetup({ options: { width, height }, seats }) {
    const hasNoCycle = width % 2 === 1 && height % 2 === 1
    return hasNoCycle && seats.includes(AUTOPILOT)
      ? (say) => say.games.snake.bothOdd(width, height)
      : undefined
  },

  start({ width, height, wrap, speedUp, frameMs, framesPerCell }, _seatCount, seed) {
    const head = Math.floor(height / 2) * width + Math.floor(width / 2)
    const enteredAt = Array.from({ length: width * height }, (_, cell) => (cell === head ? 0 : -1))
    const state: State = {
      pit: {
        width,
        height,
        wrap,
        enteredAt,
        steps: 0,
        length: 1,
        head,
        heading: null,
        fruit: null,
        ending: null,
      },
      speed: { speedUp, frameMs, framesPerCell },
      seed,
    }
    placeFruit(state)
    return state
  },

  turn: ({ pit }) => (pit.ending ? undefined : 0),
  check: ({ pit }, path) => (pit.ending ? { code: 'over' } : follow(copyPit(pit), path)),

  play(state, path) {
    const { pit } = state
    follow(pit, path)
    if (pit.ending === 'wall' || pit.ending === 'body') return [{ kind: pit.ending }]
    if (pit.fruit !== null) return []
    if (!pit.ending) placeFruit(state)
    return [{ kind: 'ate', score: scoreOf(pit), steps: pit.steps }]
  },

  view: ({ pit, speed }) => ({ pit: copyPit(pit), speed: { ...speed } }),

  outcome: ({ pit }) =>
    pit.ending ? { results: [pit.ending === 'filled' ? 'win' : 'loss'], scores: [scoreOf(pit)] } : undefined,
}
