import { PERSON } from '@core/contract/seats'
import type { Theme, Tutor } from '@core/contract/tutor'
import { wagerTheme } from '../../betting/themes'
import { steady } from '../bots'
import { holdem } from '../rules'
import { isStreet, potSize } from '../rules/betting'
import type { Holdem, Move, View } from '../rules/types'
import { isDuel } from '../strategy/plan'
import { kindsOn } from './likely-hands'

/** In big blinds: a smaller pot seldom holds a mistake. */
const LEAST_POT = 6
const CASH = { ...holdem.defaults.options, mode: 'cash', fresh: true, hands: 6 } as const

function themeOf({ phase, hand, board }: View, played: Move, best: Move): Theme {
  if (played.kind === best.kind) return 'wrong-size'
  if (phase === 'preflop' && played.kind === 'fold') return 'tight-start'
  if (phase === 'preflop' && best.kind === 'fold') return 'loose-start'
  const [theme, kind] = [wagerTheme(played.kind, best.kind), kindsOn(board)(hand)]
  if (theme === 'loose-call' && kind === 'draw') return 'chasing'
  return theme === 'missed-raise' && (kind === 'draw' || kind === 'nothing') ? 'missed-bluff' : theme
}

export const tutor: Tutor<Holdem> = {
  themeOf,
  puzzles: {
    setups: [
      { options: CASH, seats: [PERSON, 'expert'] },
      { options: CASH, seats: [PERSON, 'expert', 'expert'] },
      { options: { ...CASH, stack: 300 }, seats: [PERSON, 'expert'] },
    ],
    plainPlayer: steady,
    // Only where the worths are solved.
    isPromising: (view) =>
      isStreet(view.phase) &&
      potSize(view) >= LEAST_POT * view.bigBlind &&
      (view.phase === 'preflop' ? view.players.length === 2 : isDuel(view)),
    answerOf: ({ kind }) => kind,
  },
}
