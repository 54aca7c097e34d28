import { callCost } from '../../betting/round'
import { potSize } from '../rules/betting'
import type { Bet, View } from '../rules/types'
import { chanceNeeded, roundRaise } from '../strategy/book'

/** `hope` is its chance against any one hand, and `isBold` is asked only when that is high. */
export function noviceBet(view: View, hope: number, isBold: () => boolean): Bet {
  const { seat, phase, round, bigBlind } = view
  const cost = callCost(view, seat)
  if (hope > 0.9 && isBold()) return roundRaise(view, round.highest + potSize(view) / 2)
  const fear = phase === 'preflop' ? Math.min(0.8, 0.1 + 0.06 * (cost / bigBlind)) : 1.25 * chanceNeeded(view)
  return { kind: cost > 0 && hope < fear ? 'fold' : 'call' }
}
