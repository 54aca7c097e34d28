/** Habits come from hands with betting alone. */
import type { Habits } from '@core/contract/habits'
import { pokerWords } from './messages'
import type { Action, PokerEvent } from './rules/types'
import { bettingHabits } from './betting/habits'

export const habits: Habits<PokerEvent> = {
  names(t) {
    const { played, aggression, showdowns } = pokerWords(t).habits
    return [played, aggression, showdowns]
  },
  count(events, seat) {
    const hands: Action[][] = [[]]
    const places: number[] = []
    for (const event of events) {
      if (event.kind === 'wager' && event.seat === seat) hands[hands.length - 1].push(event)
      if (event.kind !== 'result') continue
      hands.push([])
      const shown = event.result.shown.find((hand) => hand.seat === seat)
      if (shown && event.result.pots.length > 0) places.push(shown.place)
    }
    return bettingHabits(
      hands,
      ({ afterDraw }) => !afterDraw,
      places.map((place) => place === 1),
    )
  },
}
