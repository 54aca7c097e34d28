import type { Options } from '@core/contract/options'
import { inARow, lessonsOf, TWO_OF_THREE, WIN, type GameRung, type Rung } from '@core/contract/path'
import { FAMILY, HOUSE, STANDARD } from './rules/switches'

const lesson = lessonsOf('uno')

function uno(kind: string, rules: Options, opponents: string[], goal = WIN): GameRung {
  return { game: 'uno', kind, options: { match: 'one-game', partners: false, ...rules }, opponents, goal }
}

const matchTo = (target: number): Options => ({ ...STANDARD, match: 'to-500', target })

export const path: Rung[] = [
  lesson('first'),
  uno('standard', STANDARD, ['dumb']),
  lesson('colours'),
  uno('standard', STANDARD, ['wise', 'dumb']),
  lesson('house'),
  uno('house', HOUSE, ['wise'], TWO_OF_THREE),
  lesson('wilds'),
  uno('partners', { ...STANDARD, partners: true }, ['wise', 'wise', 'wise'], TWO_OF_THREE),
  lesson('family'),
  uno('family', FAMILY, ['dumb', 'wise', 'dumb']),
  lesson('attack'),
  uno('match', matchTo(100), ['wise']),
  uno('house', HOUSE, ['expert'], TWO_OF_THREE),
  uno('standard', STANDARD, ['expert'], inARow(2)),
  uno('match', matchTo(500), ['expert']),
]
