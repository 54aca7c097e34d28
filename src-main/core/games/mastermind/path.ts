import { FINISH, inARow, lessonsOf, WIN, type GameRung, type Goal, type Rung } from '@core/contract/path'
import { PERSON } from '@core/contract/seats'
import { SIZES } from './rules/sizes'

const game = 'mastermind'
const lesson = lessonsOf(game)

function breaker(kind: string, size: typeof SIZES.classic, goal: Goal): GameRung {
  return { game, kind, options: { mode: 'breaker', ...size }, opponents: [], goal }
}

function against(opponent: string, mode: 'maker' | 'duel', goal: Goal, kind: string = mode): GameRung {
  const options = { mode, ...SIZES.classic }
  return { game, kind, options, opponents: [opponent], dealt: { cheating: false }, goal }
}

export const path: Rung[] = [
  lesson('first'),
  breaker('size', SIZES.classic, WIN),
  lesson('easy'),
  breaker('easy', SIZES.easy, { needs: 'within', score: 4 }),
  lesson('reading'),
  breaker('size', SIZES.standard, WIN),
  lesson('maker'),
  against('simple', 'maker', { needs: 'outlast', score: 6 }),
  lesson('counting'),
  breaker('bulls', SIZES.bulls, WIN),
  lesson('comparing'),
  // The daily challenge's size, so a streak of those counts.
  breaker('streak', { ...SIZES.classic, colours: 8 }, inARow(3)),
  lesson('duel'),
  against('simple', 'duel', WIN),
  lesson('placing'),
  breaker('size', SIZES.large, { needs: 'within', score: 8 }),
  lesson('supposing'),
  breaker('size', SIZES.huge, { needs: 'within', score: 9 }),
  against('knuth', 'duel', WIN),
  against('expert', 'duel', { needs: 'win', times: 2, outOf: 5 }),
  against(PERSON, 'duel', FINISH, 'friend'),
]
