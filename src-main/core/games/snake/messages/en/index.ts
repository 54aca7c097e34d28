import type { Direction } from '../../rules/grid'
import type { Stretch } from '../../rules/path'
import type { GameMessages } from '@core/contract/words'
import { number, or, plural } from '@core/messages/en/formats'

const WAYS: Record<Direction, string> = { U: 'up', R: 'right', D: 'down', L: 'left' }

const steps = (count: number) => plural(count, '# step', '# steps')
const cells = (count: number) => plural(count, '# cell', '# cells')
const fruit = (count: number) => `${number(count)} fruit`
const route = (runs: readonly Stretch[]) =>
  runs.map(({ direction, count }) => `${steps(count)} ${WAYS[direction]}`).join(', ')

export const words = {
  name: 'Snake',
  tagline: 'Eat, grow, and keep out of your own way.',
  rules: [
    'The snake moves by itself from your first key. Each fruit adds a segment and a point. Hitting a wall or the body ends the game, and filling the board wins it.',
    'Quick turns are remembered and taken one after another. The snake cannot turn straight back, but it may enter the cell that its tail is leaving.',
    'The game pauses when you leave the window, and goes on after a countdown. A best score is kept for each set of options.',
  ],
  ruleBook: {
    portals: 'In a maze, a portal leads to the one with the same marks.',
    maze: 'A game’s score earns the target, which opens the next maze, and then the medals.',
    bonus: 'A bonus fruit comes after every fifth fruit, counts as five and adds no segment.',
    ghost:
      'The fruit comes in the same places every game, unless you are lying on one. Once you have a score, your best run races you as a ghost. It cannot hurt you.',
  },
  options: {
    width: { label: 'Width' },
    height: { label: 'Height' },
    wrap: { label: 'Walls wrap round', help: 'Leave by one side and come in by the other.' },
    speedUp: { label: 'Speed up', help: 'A little faster every five fruit, up to double speed.' },
    frameMs: { label: 'Time between redraws (ms)', help: 'Shorter is smoother, and faster.' },
    framesPerCell: { label: 'Redraws for each step', help: 'More is smoother, and slower.' },
    maze: {
      label: 'Maze',
      help: 'A maze has a size and edges of its own.',
      values: {
        none: 'None',
        orchard: 'Orchard',
        hedges: 'Hedges',
        burrow: 'Burrow',
        frame: 'Frame',
        gates: 'Gates',
        crossroads: 'Crossroads',
        twins: 'Twins',
        pillars: 'Pillars',
        comb: 'Comb',
        cloister: 'Cloister',
        manor: 'Manor',
        snail: 'Snail',
        islands: 'Islands',
        alleys: 'Alleys',
        labyrinth: 'Labyrinth',
      },
    },
    bonus: { label: 'Bonus fruit', help: 'A star that counts as five fruit, and is soon gone.' },
    ghost: { label: 'Race your ghost', help: 'The same fruit every game, with your best run beside you.' },
  },
  computers: {
    autopilot: {
      name: 'Autopilot',
      style: 'Fills any open board without a crash, and finds its way through mazes.',
    },
  },
  score: fruit,
  turnsLabel: 'Steps a game',
  review: {
    startLabel: 'To fill the board',
    standingLabel: 'Fruit within reach',
    standing: (value: number) => number(value),
    amount: fruit,
    themes: {
      'fruit-trap': 'Following the fruit into a trap',
      'lost-tail': 'Losing touch with your tail',
      edge: 'Misreading the way across an edge',
      'walled-in': 'Being shut in against a wall',
      'dead-end': 'Turning into a dead end',
    },
  },

  player: 'Who steers',
  speed: 'Speed',
  speeds: { gentle: 'Gentle', normal: 'Normal', brisk: 'Brisk', fast: 'Fast', blur: 'A blur' },
  stepsASecond: (rate: number) => `${plural(rate, '# step', '# steps')} a second`,
  keys: { steer: 'Steer', letters: 'Steer, with the keys in these places', faster: 'Fast-forward' },

  mazes: { label: 'Mazes', help: 'Walls and portals. Each one’s target opens the next.' },
  awards: { target: 'Target', bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  nextMaze: 'Next maze',
  toUnlock: (score: number) => `End a game with ${fruit(score)}, unassisted, to open the next maze.`,
  ghost: 'Ghost',
  topTen: 'Top ten',

  ways: WAYS,
  scoreLabel: 'Score',
  best: 'Best',
  pause: 'Pause',
  resume: 'Resume',
  paused: 'Paused',
  ready: 'Press an arrow, or click, to start',
  position: (column: number, row: number, fruitColumn: number, fruitRow: number) =>
    `The head is at column ${column}, row ${row}, and the fruit at column ${fruitColumn}, row ${fruitRow}.`,
  ate: (score: number, taken: number) => `Fruit ${number(score)}, after ${steps(taken)}.`,
  bonus: (score: number, taken: number) => `A bonus makes it ${number(score)}, after ${steps(taken)}.`,
  endings: {
    wall: 'The snake hit the wall.',
    body: 'The snake ran into itself.',
    filled: 'The snake fills the board.',
  },
  total: (score: number, taken: number) => `It ate ${fruit(score)} in ${steps(taken)}.`,
  rejections: {
    over: 'The game is over.',
    reversal: 'The snake cannot turn straight back.',
    tooFar: 'That path goes too far.',
  },

  frames: {
    title: 'Frame times',
    figures: (rate: number, drops: number) => `${number(rate, 1)} frames a second, ${number(drops)} dropped`,
  },
  reason: (length: number) => `A safe way to the fruit takes ${steps(length)}.`,
  noSafeWay: 'No way to the fruit is safe.',
  lab: {
    fruit: 'Fruit a game',
    stepsPerFruit: 'Steps a fruit',
    ofFixedCycle: 'Steps, against a fixed cycle',
  },

  coach: {
    route,
    nudgeOpen: 'Every way is safe for now. Look for one that leaves you a way out after the fruit.',
    nudgeFatal: (ways: readonly Direction[]) =>
      `Do not go ${or(ways.map((way) => WAYS[way]))}: the snake would not survive it.`,
    nudgeTrapped: 'The snake looks shut in.',
    toFruit: (length: number) =>
      `The fruit is ${steps(length)} away, by a path that still leaves a way out once you have eaten.`,
    toBonus: (length: number) =>
      `The bonus is ${steps(length)} away. There is time to take it, and a way out afterwards.`,
    toTail: (length: number) =>
      `Going straight for the fruit is not safe. In ${steps(length)} you can be following your tail, which always makes room.`,
    trapped: (room: number) =>
      `With ${cells(room)} within reach, the coach finds no way to last until the tail makes room.`,
    go: (runs: readonly Stretch[]) => `Go ${route(runs)}.`,
    goOn: (runs: readonly Stretch[]) => `Go ${route(runs)}, and on along the dotted path.`,
    safe: 'This left the snake a way out.',
    crashed: (way: Direction) =>
      `The last step was the fatal one. Going ${WAYS[way]} instead would have kept the snake alive.`,
    shutIn: (way: Direction, room: number) =>
      `This was the last chance: it shut the snake in a pocket of ${cells(room)}. Going ${WAYS[way]} would have kept a way out.`,
    tight: (way: Direction) =>
      `The coach finds no way out after this. Going ${WAYS[way]} would have kept one.`,
    avoided: (way: Direction) =>
      `You passed a trap: at one point in this stretch, going ${WAYS[way]} would have shut the snake in.`,
    unclear:
      'The snake was short of room already, and the coach cannot tell at which step it lost its way out.',
  },
} satisfies GameMessages & Record<string, unknown>
