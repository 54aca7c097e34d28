/** What each screen needs loaded before it can be shown. */
import { familyOf } from '@core/games'
import { GAME_UIS, loadGames } from '../games'
import type { Screen } from './navigation.svelte'

const MODULES = {
  home: () => import('./Home.svelte'),
  settings: () => import('./SettingsScreen.svelte'),
  history: () => import('./history/HistoryScreen.svelte'),
  lab: () => import('./LabScreen.svelte'),
  host: () => import('./host/HostScreen.svelte'),
  review: () => import('./review/ReviewScreen.svelte'),
  hands: () => import('./review/HandsScreen.svelte'),
  soFar: () => import('./review/SoFarScreen.svelte'),
  daily: () => import('./daily/TodayScreen.svelte'),
  practice: () => import('./practice/PracticeScreen.svelte'),
  cards: () => import('./practice/ExerciseScreen.svelte'),
  puzzles: () => import('./practice/PuzzlesScreen.svelte'),
  lesson: () => import('./lessons/LessonScreen.svelte'),
  retry: () => import('./review/RetryScreen.svelte'),
}

type Name = keyof typeof MODULES

/** Those that have been loaded. The table is what most launches open on, so it is not among them. */
export const SCREENS = {} as { [Each in Name]: Awaited<ReturnType<(typeof MODULES)[Each]>>['default'] }

export async function loadScreen(screen: Screen): Promise<void> {
  const game = 'game' in screen ? screen.game : 'match' in screen ? screen.match.game : undefined
  // A table's options lead to the other games of its place.
  const games = game && (screen.name === 'table' ? familyOf(game) : [game])
  const [module] = await Promise.all([MODULES[screen.name as Name]?.(), loadGames(games)])
  if (screen.name === 'puzzles') await GAME_UIS[screen.game].loadPuzzles?.()
  if (module) Object.assign(SCREENS, { [screen.name]: module.default })
}
