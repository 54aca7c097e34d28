import type { Habits } from '@core/contract/habits'
import { bettingHabits } from '../betting/habits'
import { pokerWords } from '../messages'
import { holdemWords } from './messages'
import type { Action, HoldemEvent } from './rules/types'

export const habits: Habits<HoldemEvent> = {
  names(t) {
    const { played, aggression, showdowns } = pokerWords(t).habits
    return [{ ...played, help: holdemWords(t).playedHelp }, aggression, showdowns]
  },
  count(events, seat) {
    const hands: Action[][] = [[]]
    const showdowns: boolean[] = []
    for (const event of events) {
      if (event.kind === 'wager' && event.seat === seat) hands[hands.length - 1].push(event)
      if (event.kind !== 'result') continue
      hands.push([])
      const [{ contenders, winners }] = event.result.pots
      if (contenders.length > 1 && contenders.includes(seat)) showdowns.push(winners.includes(seat))
    }
    return bettingHabits(hands, ({ street }) => street === 'preflop', showdowns)
  },
}
