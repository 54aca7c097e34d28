import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { poker } from '../rules'
import type { Poker } from '../rules/types'
import { wagerTheme } from '../betting/themes'

export const tutor: Tutor<Poker> = {
  themeOf: (_view, played, best) =>
    played.kind === 'draw' ? 'wrong-draw' : wagerTheme(played.kind, best.kind),
  puzzles: {
    setup: {
      options: { ...poker.defaults.options, knockout: false, hands: 10, blinds: 'fixed' },
      seats: [PERSON, 'steady', 'expert'],
    },
    plainPlayer: 'steady',
    isPromising: ({ phase }) => phase !== 'result',
  },
}
