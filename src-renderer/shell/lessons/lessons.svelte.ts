/** The ways into a lesson, and what the player's memory keeps of them. */
import { lessonKey, type LessonRef } from '@core/lessons/list'
import { interrupt } from '../../state/commands.svelte'
import { changeProfile, profile } from '../../state/profile.svelte'
import { go, navigation } from '../navigation.svelte'
import { takeSeat } from '../table/tables.svelte'

export function remember(list: 'introduced' | 'lessons', key: string): void {
  const known = profile.memory[list]
  if (!known.includes(key)) changeProfile({ memory: { [list]: [...known, key] } })
}

/** Leaving it goes back to the screen that is showing now. */
export function openLesson({ game, id }: LessonRef, scene = 0): void {
  const { screen } = navigation
  const back = screen.name === 'lesson' ? screen.back : screen
  interrupt()
  remember('introduced', lessonKey({ game, id }))
  const seated = takeSeat(game, 'table:lesson', { game, id, scene })
  void go(seated.then(() => ({ name: 'lesson', game, id, scene, back })))
}
