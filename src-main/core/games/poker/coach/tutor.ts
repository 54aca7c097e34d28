import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { poker } from '../rules'
import type { Poker } from '../rules/types'

export const tutor: Tutor<Poker> = {
  themeOf(_view, played, best) {
    if (played.kind === 'draw') return 'wrong-draw'
    if (played.kind === 'fold') return 'tight-fold'
    if (played.kind === 'raise') return 'loose-raise'
    return best.kind === 'fold' ? 'loose-call' : 'missed-raise'
  },
  puzzles: {
    setup: {
      options: { ...poker.defaults.options, knockout: false, hands: 10, blinds: 'fixed' },
      seats: [PERSON, 'steady', 'expert'],
    },
    plainPlayer: 'steady',
    isPromising: ({ phase }) => phase !== 'result',
  },
}
