import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { steady } from '../bots/steady'
import { poker } from '../rules'
import type { Poker } from '../rules/types'
import { wagerTheme } from '../betting/themes'

const SHORT = { ...poker.defaults.options, knockout: false, hands: 6, blinds: 'fixed' } as const

export const tutor: Tutor<Poker> = {
  themeOf: (_view, played, best) =>
    played.kind === 'draw' ? 'wrong-draw' : wagerTheme(played.kind, best.kind),
  puzzles: {
    setups: [
      { options: SHORT, seats: [PERSON, 'expert'] },
      { options: SHORT, seats: [PERSON, 'steady', 'expert'] },
      { options: { ...SHORT, mode: 'showdown' }, seats: [PERSON, 'steady'] },
    ],
    plainPlayer: steady,
    isPromising: ({ phase }) => phase !== 'result',
  },
}
