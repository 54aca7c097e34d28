import { FINISH, inARow, lessonsOf, WIN, type GameRung, type Goal, type Rung } from '@core/contract/path'
import { PERSON } from '@core/contract/seats'

const game = 'plus-minus'
const lesson = lessonsOf(game)

function breaker(positions: number, goal: Goal): GameRung {
  return { game, kind: 'size', options: { mode: 'breaker', positions }, opponents: [], goal }
}

function against(opponent: string, mode: 'maker' | 'duel', goal: Goal, kind: string = mode): GameRung {
  const options = { mode, positions: 4 }
  return { game, kind, options, opponents: [opponent], dealt: { cheating: false }, goal }
}

const within = (score: number): Goal => ({ needs: 'within', score })

export const path: Rung[] = [
  lesson('first'),
  breaker(4, WIN),
  lesson('reading'),
  breaker(4, within(6)),
  lesson('halving'),
  breaker(6, within(5)),
  lesson('maker'),
  against('expert', 'maker', { needs: 'outlast', score: 4 }),
  lesson('all-at-once'),
  breaker(8, within(4)),
  lesson('duel'),
  against('expert', 'duel', { needs: 'hold' }),
  breaker(8, inARow(3, within(4))),
  against('expert', 'duel', WIN),
  against(PERSON, 'duel', FINISH, 'friend'),
]
