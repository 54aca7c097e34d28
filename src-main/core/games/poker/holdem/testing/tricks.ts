/** Ways to play that never look at the cards. A computer that loses to one of them has a hole. */
import type { Computer } from '@core/contract/computer'
import { callCost } from '../../betting/round'
import { isStreet, potSize } from '../rules/betting'
import type { Bet, Holdem, View } from '../rules/types'
import { allowed, CALL, FOLD } from '../strategy/strategy'

/** A trick gives a move, or a raise as a share of the pot. */
function trick(choose: (view: View) => Bet | number): Computer<Holdem> {
  return (view) => {
    if (!isStreet(view.phase)) return { kind: 'next' }
    const chosen = choose(view)
    const whole = potSize(view) + callCost(view, view.seat)
    return allowed(
      view,
      typeof chosen === 'number' ? { kind: 'raise', to: view.round.highest + chosen * whole } : chosen,
    )
  }
}

const isPreflop = ({ phase }: View): boolean => phase === 'preflop'
const isUnraised = (view: View): boolean => view.round.bets === Number(isPreflop(view))
const isCheap = (view: View): boolean => isPreflop(view) && view.round.bets <= 2

export const TRICKS: Record<string, Computer<Holdem>> = {
  'always call': trick(() => CALL),
  'always all in': trick(() => Infinity),
  'always the least raise': trick(() => 0),
  'always the pot': trick(() => 1),
  'always 2.7 pots': trick(() => 2.7),
  'open for 6, then give up': trick((view) => (isPreflop(view) && isUnraised(view) ? 2.2 : FOLD)),
  'bet 0.55 pots until met': trick((view) => (isUnraised(view) ? 0.55 : FOLD)),
  'reraise 1.6 pots, then give up': trick((view) => (isCheap(view) ? (isUnraised(view) ? 0.5 : 1.6) : FOLD)),
  'see the flop, bet 0.15 pots': trick((view) => (isCheap(view) ? CALL : isUnraised(view) ? 0.15 : FOLD)),
  'see the flop, raise any bet': trick((view) =>
    isCheap(view) || isUnraised(view) ? CALL : view.round.bets === 1 ? 1.3 : FOLD,
  ),
  'call down, all in on the river': trick(({ phase }) => (phase === 'river' ? Infinity : CALL)),
}
