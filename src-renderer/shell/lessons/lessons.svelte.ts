/** The ways into a lesson, and what the player's memory keeps of them. */
import { SHORTCUTS } from '@core/api/commands'
import { lessonKey, type LessonRef } from '@core/lessons/list'
import { interrupt } from '../../state/commands.svelte'
import { focusStage } from '../../state/keys.svelte'
import { notify } from '../../state/notices.svelte'
import { changeProfile, profile, t } from '../../state/profile.svelte'
import { keyCap } from '../../ui/key-names'
import { go, navigation } from '../navigation.svelte'
import { takeSeat } from '../table/tables.svelte'

export function remember(list: 'introduced' | 'lessons', key: string): void {
  const known = profile.memory[list]
  if (!known.includes(key)) changeProfile({ memory: { [list]: [...known, key] } })
}

/** Of lessons and paths alike, for every game. */
export function stopOffering(): void {
  changeProfile({ memory: { guided: false } })
  notify(t.paths.hidden(keyCap(SHORTCUTS.path ?? '')))
  focusStage(false)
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
