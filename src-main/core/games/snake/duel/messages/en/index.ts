import type { GameMessages } from '@core/contract/words'
import { number, percent, plural } from '@core/messages/en/formats'
import { words as solo } from '../../../messages/en'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number) => plural(count, '# cell', '# cells')

export const words = {
  name: 'Snake duel',
  shortName: 'Duel',
  tagline: 'Two snakes on one board. Outlast the other.',
  rules: [
    'Both snakes move at once. One that hits a wall, itself or the other loses the round. Each fruit adds a segment.',
    'When the heads meet or swap cells, the shorter snake dies, or both if they are equal. A round in which both die counts for neither. After 1,000 steps the longer snake wins it.',
    'The first to win three rounds, or as many as you set, wins the game.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Rounds to win' } },
  computers: {
    greedy: { name: 'Greedy', style: 'Runs straight for the fruit, and never looks ahead.' },
    wary: { name: 'Wary', style: 'Goes for the fruit, but keeps out of dead ends.' },
    expert: { name: 'Expert', style: 'Searches for room, and takes yours away.' },
  },
  score: (count: number) => plural(count, '# round', '# rounds'),
  turnsLabel: 'Steps a round',
  review: {
    round: (round: number) => `Round ${round}`,
    startLabel: 'Chance at the start',
    standingLabel: 'Chance of winning the round against an equal',
    standing: (chance: number) => percent(chance),
    amount: (chance: number) => percent(chance),
    themes: {
      'fruit-trap': solo.review.themes['fruit-trap'],
      'head-on': 'Risking a meeting head on',
      'cut-off': 'Letting yourself be cut off',
      'dead-end': solo.review.themes['dead-end'],
      'missed-win': 'Missing a win',
    },
  },

  opponent: 'Opponent',
  friend: { name: 'A friend', style: 'At this keyboard, with the keys where W, A, S and D would be.' },
  firstTo: (rounds: number) => (rounds === 1 ? 'One round' : `First to ${rounds}`),
  snakes: ['Green', 'Blue'],
  length: (length: number) => `Length ${number(length)}`,
  roundsWon: (wins: number, rounds: number) => `${wins} of ${plural(rounds, '# round', '# rounds')} won`,
  head: (name: string, column: number, row: number) => `${name}: head at column ${column}, row ${row}.`,
  fruit: (column: number, row: number) => `The fruit is at column ${column}, row ${row}.`,
  ate: (name: string, length: number) => `${name}: a fruit, length ${number(length)}.`,
  crashes: {
    wall: (snake: string) => `${snake} hit the wall.`,
    body: (snake: string) => `${snake} ran into itself.`,
    rival: (snake: string) => `${snake} ran into the other snake.`,
    head: (snake: string) => `The heads met, and ${snake} was shorter.`,
  },
  evenMeeting: 'The heads met, and neither snake was longer.',
  spent: 'The round ran out, so length decides.',
  roundTo: (snake: string) => `${snake} takes the round`,
  drawnRound: 'A drawn round',
  tally: (one: number, other: number) => `Rounds: ${one}–${other}.`,
  reasons: {
    greedy: (steps: number) => `The fruit is ${plural(steps, '# step', '# steps')} away.`,
    expert: (room: number) => `This keeps at least ${cells(room)} of room.`,
  },
  lab: { length: 'Length at the end', crashed: 'Rounds with a crash' },

  coach: {
    longer: 'You are longer, so the other snake must keep clear of your head.',
    shorter: 'You are shorter, so you would lose a meeting of heads.',
    level: 'You are the same length. Whoever eats next will win a meeting of heads.',
    room: (way: string) => `The best step keeps more of the board on your side than going ${way} does.`,
    won: 'One step wins the round, whatever the other snake does.',
    lost: 'Every step can be punished. This one holds out longest, in case the other snake errs.',
    safe: 'This step was safe.',
    dangers: {
      crash: (way: string) => `Going ${way} is a crash.`,
      meeting: (way: string) =>
        `Going ${way} lets the other snake meet your head, which you would not survive.`,
      trap: (way: string) => `Going ${way} can leave you with no way out.`,
    },
    instead: (way: string) => `Going ${way} was safer.`,
    nudgeWin: 'The other snake is in trouble. Can you cut it off?',
    nudgeOnlyWay: 'Only one way is safe.',
    fruit: 'You can reach the fruit first, so head for it.',
    holdsUp: (way: string) =>
      `Going ${way} is safe too, but leaves you worse placed for room or fruit a few steps later.`,
    wins: (way: string) => `Going ${way} wins the round, whatever the other snake does.`,
  },
} satisfies GameMessages & Record<string, unknown>
