/** Which lessons there are, and who has taken them. Their positions and words are with their games. */
import type { GameId } from '@core/games'
import type { Messages } from '@core/messages'

/** In the order to take them. A variant's first lesson has the variant's name. */
export const LESSONS: Record<GameId, readonly string[]> = {
  mastermind: ['first', 'easy', 'reading', 'counting', 'comparing', 'placing', 'supposing', 'maker', 'duel'],
  'plus-minus': ['first', 'reading', 'halving', 'all-at-once', 'maker', 'duel'],
  poker: ['first', 'showdown', 'hands', 'drawing', 'pot-odds', 'bluffing'],
  holdem: ['first', 'best-five', 'pot-odds', 'position'],
  uno: ['first', 'colours', 'wilds', 'attack', 'house', 'family'],
  'tic-tac-toe': ['first', 'forks', 'blocking-forks', 'openings', 'misere', 'vanishing'],
  ultimate: ['first', 'sending', 'free-move', 'two-ways'],
  snake: ['first', 'room', 'tail', 'edges', 'maze'],
  'snake-duel': ['first', 'head-on', 'room', 'cutting-off'],
}

export interface LessonRef {
  game: GameId
  id: string
}

/** Its name in a player's memory. */
export function lessonKey({ game, id }: LessonRef): string {
  return id === 'first' ? game : `${game}:${id}`
}

/** Whether it has been played to its end. */
export function isTaken(memory: { lessons: readonly string[] }, lesson: LessonRef): boolean {
  return memory.lessons.includes(lessonKey(lesson))
}

export function lessonTitle(t: Messages, { id }: LessonRef): string {
  return (t.lessons.titles as Record<string, string>)[id]
}
