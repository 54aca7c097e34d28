import type { GameMessages } from '@core/contract/words'
import { number, or, plural } from '@core/messages/en/formats'
import { words as solo } from '../../../messages/en'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number) => plural(count, '# cell', '# cells')

export const words = {
  name: 'Snake duel',
  shortName: 'Duel',
  tagline: 'Two snakes on one board. Outlast the other.',
  intro: [
    'Make the other snake crash before you do. If your heads meet, the shorter one dies, so eat.',
    'The green snake goes by the arrows. A friend steers the spotted blue one with W, A, S and D.',
  ],
  rules: [
    'Both snakes move at once. One that hits a wall, itself or the other loses the round. Each fruit adds a segment.',
    'When the heads meet or swap cells, the shorter snake dies, or both if they are equal. A round in which both die counts for neither. After 1,000 steps the longer snake wins it.',
    'The first to win three rounds, or as many as you set, wins the game.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Rounds to win' } },
  computers: {
    greedy: { name: 'Greedy', style: 'Runs straight for the fruit, and never looks ahead.' },
    expert: { name: 'Expert', style: 'Searches for room, and takes yours away.' },
  },
  score: (count: number) => plural(count, '# round', '# rounds'),
  turnsLabel: 'Steps a round',
  review: { ...solo.review, amount: cells, round: (round: number) => `Round ${round}` },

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
    longer: 'You are longer, so the other snake must keep clear of your head. Use that to take its room.',
    shorter: 'You are shorter, so keep clear of the other head, and go for fruit that you can reach first.',
    level: 'You are the same length. Whoever eats next will win a meeting of heads.',
    risky: (ways: readonly string[]) => `Going ${or(ways)} could lose you the round.`,
    room: (room: number) =>
      `The best step for room and fruit together leaves at least ${cells(room)} that you can reach first.`,
    won: 'One step wins the round, whatever the other snake does.',
    lost: 'Every step can be punished. This one holds out longest, in case the other snake errs.',
    safe: 'Nothing that the other snake could do in the next steps would have punished this.',
    dangers: {
      crash: 'This step ran into something.',
      meeting: 'The longer snake could have met your head here.',
      trap: 'After this step, the other snake could leave you no way out.',
    },
    instead: (way: string) => `Going ${way} was safer.`,
  },
} satisfies GameMessages & Record<string, unknown>
