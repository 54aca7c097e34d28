import type { Options } from '@core/contract/options'
import { inARow, lessonsOf, TWO_OF_THREE, WIN, type GameRung, type Rung } from '@core/contract/path'

const [lesson, holdemLesson] = [lessonsOf('poker'), lessonsOf('holdem')]

function draw(kind: string, options: Options, opponents: string[], goal = WIN): GameRung {
  return { game: 'poker', kind, options, opponents, goal }
}

function holdem(kind: string, options: Options, opponents: string[], goal = WIN): GameRung {
  // Short stacks and quick blinds end a tournament in a few minutes.
  const dealt: Options = options.mode === 'tournament' ? { stack: 400, blinds: 'fast' } : {}
  return { game: 'holdem', kind, options, opponents, dealt, goal }
}

const TEN_HANDS = { mode: 'limit', knockout: false, hands: 10 }
const TOURNAMENT = { mode: 'tournament' }

export const path: Rung[] = [
  lesson('first'),
  draw('heads-up', TEN_HANDS, ['novice']),
  lesson('hands'),
  lesson('showdown'),
  // Without betting, many matches end level.
  draw('showdown', { mode: 'showdown', hands: 10 }, ['novice'], { needs: 'hold' }),
  lesson('drawing'),
  lesson('pot-odds'),
  draw('heads-up', TEN_HANDS, ['steady']),
  lesson('bluffing'),
  draw('heads-up', TEN_HANDS, ['expert'], TWO_OF_THREE),
  draw('knockout', { mode: 'limit', knockout: true }, ['novice', 'steady', 'expert']),
  holdemLesson('first'),
  holdemLesson('best-five'),
  holdem('cash', { mode: 'cash', hands: 15 }, ['novice']),
  holdemLesson('pot-odds'),
  holdem('tournament', TOURNAMENT, ['steady']),
  holdemLesson('position'),
  holdem('table', TOURNAMENT, ['novice', 'steady', 'steady', 'novice', 'steady']),
  // One such tournament is too near an even chance, whoever is the rival.
  holdem('tournament', TOURNAMENT, ['expert'], inARow(2)),
]
