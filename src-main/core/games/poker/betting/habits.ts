/** The three figures by which poker players size each other up. */
import type { Rate } from '@core/contract/habits'
import type { Wagered } from './types'

const rateOf = <Item>(items: Item[], test: (item: Item) => boolean): Rate => ({
  times: items.filter(test).length,
  chances: items.length,
})

/** Hands played, aggression and showdowns won. `hands` has one player's wagers in each, and `showdowns` whether each was won. */
export function bettingHabits<Action extends Wagered>(
  hands: Action[][],
  isFirstRound: (action: Action) => boolean,
  showdowns: boolean[],
): Rate[] {
  const offered = hands.map((actions) => actions.filter(isFirstRound)).filter(({ length }) => length > 0)
  const paid = hands.flat().filter(({ amount }) => amount > 0)
  return [
    rateOf(offered, (actions) => actions.some(({ amount }) => amount > 0)),
    rateOf(paid, ({ wager }) => wager === 'raise'),
    rateOf(showdowns, (isWon) => isWon),
  ]
}
