/** Players that never look at their cards. Sound poker must beat every one. */
import type { Computer } from '@core/contract/computer'
import { CALLS_OF_A_STATION } from '../bots/by-the-odds'
import { callCost } from '../betting/round'
import { raiseRefusal } from '../rules/betting'
import type { Wager } from '../betting/types'
import type { Poker, View } from '../rules/types'

type Plan = (view: View) => Wager

const hasRaised = ({ actions, seat, phase }: View) =>
  actions.some(
    (each) => each.seat === seat && each.wager === 'raise' && each.afterDraw === (phase === 'second-round'),
  )

const call: Plan = () => 'call'
const raise: Plan = () => 'raise'
const raiseOnce: Plan = (view) => (hasRaised(view) ? 'call' : 'raise')
const raiseOrGiveUp: Plan = (view) => (hasRaised(view) ? 'fold' : 'raise')
const betOrGiveUp: Plan = ({ round }) => (round.bets === 0 ? 'raise' : 'fold')
const checkThenRaise: Plan = (view) => (view.round.bets === 0 ? 'call' : raiseOrGiveUp(view))
const stealOnly: Plan = ({ actions }) => (actions.every(({ wager }) => wager === 'fold') ? 'raise' : 'fold')

const callUntilTrusted: Plan = ({ players, seat }) =>
  players[seat].callsRunning < CALLS_OF_A_STATION ? 'call' : 'raise'

function trick(before: Plan, count: number, afterwards: Plan): Computer<Poker> {
  return (view, random) => {
    if (view.phase === 'result') return { kind: 'next' }
    // A view's hand is in order, so it is shuffled before any card is thrown.
    if (view.phase === 'draw') return { kind: 'draw', cards: random.shuffle([...view.hand]).slice(0, count) }
    const kind = (view.phase === 'first-round' ? before : afterwards)(view)
    const refused = kind === 'raise' ? raiseRefusal(view, view.seat) : callCost(view, view.seat) === 0
    return { kind: refused ? 'call' : kind }
  }
}

export const TRICKS = {
  'call, stand pat, bet': trick(call, 0, betOrGiveUp),
  'raise, stand pat, bet': trick(raiseOnce, 0, betOrGiveUp),
  'raise, draw one, bet': trick(raiseOnce, 1, betOrGiveUp),
  'raise, draw two, bet or raise': trick(raiseOnce, 2, raiseOrGiveUp),
  'call, draw one, check-raise': trick(call, 1, checkThenRaise),
  'open or fold, stand pat, bet': trick(stealOnly, 0, betOrGiveUp),
  'call until taken for a calling station, then raise': trick(callUntilTrusted, 0, callUntilTrusted),
  'always raise, stand pat': trick(raise, 0, raise),
}
