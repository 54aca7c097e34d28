/** When a card comes back, by FSRS with its default weights, in whole days of the player's calendar. */
import { fsrs, Rating } from 'ts-fsrs'
import { addDays, daysBetween } from '@core/profile/daily'
import type { CardMemory } from '@core/profile/deck'

const scheduler = fsrs({ enable_short_term: false, maximum_interval: 365 })

export function afterSitting(memory: CardMemory | undefined, isRight: boolean, today: string): CardMemory {
  const elapsed = memory ? daysBetween(memory.last, today) : 0
  const { stability, difficulty } = scheduler.next_state(
    memory ?? null,
    elapsed,
    isRight ? Rating.Good : Rating.Again,
  )
  const due = addDays(today, scheduler.next_interval(stability, elapsed))
  return { stability, difficulty, first: memory?.first ?? today, last: today, due }
}
