import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { wagerTheme } from '../../betting/themes'
import { steady } from '../bots'
import { holdem } from '../rules'
import { potSize } from '../rules/betting'
import type { Holdem } from '../rules/types'
import { isDuel } from '../strategy/plan'

/** In big blinds: a smaller pot seldom holds a mistake. */
const LEAST_POT = 10

export const tutor: Tutor<Holdem> = {
  themeOf: (_view, played, best) =>
    played.kind === best.kind ? 'wrong-size' : wagerTheme(played.kind, best.kind),
  puzzles: {
    setups: [
      {
        options: { ...holdem.defaults.options, mode: 'cash', fresh: true, hands: 10 },
        seats: [PERSON, 'expert', 'expert'],
      },
    ],
    plainPlayer: steady,
    isPromising: (view) =>
      view.result === null &&
      view.phase !== 'run-out' &&
      isDuel(view) &&
      potSize(view) >= LEAST_POT * view.bigBlind,
    answerOf: ({ kind }) => kind,
  },
}
