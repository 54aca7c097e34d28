import { FINISH, inARow, lessonsOf, WIN, type GameRung, type Rung } from '@core/contract/path'
import { PERSON } from '@core/contract/seats'

const [lesson, ultimateLesson] = [lessonsOf('tic-tac-toe'), lessonsOf('ultimate')]

function small(variant: string, opponent: string, goal = WIN, kind = variant): GameRung {
  return { game: 'tic-tac-toe', kind, options: { variant }, opponents: [opponent], goal }
}

function ultimate(opponent: string, goal = WIN, kind = 'ultimate'): GameRung {
  return { game: 'ultimate', kind, options: {}, opponents: [opponent], goal }
}

export const path: Rung[] = [
  lesson('first'),
  // B never blocks, where A does now and then by chance.
  small('plain', 'b'),
  small('plain', 'a', inARow(2)),
  lesson('forks'),
  small('plain', 'tactical'),
  lesson('blocking-forks'),
  lesson('openings'),
  // Whoever starts can hardly lose, so here it is Perfect.
  { ...small('plain', 'perfect', inARow(3, { needs: 'hold' }), 'perfect'), dealt: { first: 'o' } },
  lesson('misere'),
  // Whoever starts has the worse of it.
  { ...small('misere', 'tactical'), dealt: { first: 'o' } },
  lesson('vanishing'),
  small('vanishing', 'tactical'),
  ultimateLesson('first'),
  ultimate('a'),
  ultimateLesson('sending'),
  ultimate('tactical'),
  ultimateLesson('free-move'),
  ultimate('planner'),
  ultimateLesson('two-ways'),
  ultimate('expert'),
  ultimate(PERSON, FINISH, 'friend'),
]
