import type { GameId } from '@core/games'

/** Outlives the screen, so that coming back from a review finds the list where it was. */
export const browsing = $state<{ game: GameId | 'all' | undefined; opponents: string; page: number }>({
  game: undefined,
  opponents: 'all',
  page: 0,
})

/** Coming from a game, the history shows that game. */
export function browse(game: GameId | undefined): void {
  if (game && game !== browsing.game) Object.assign(browsing, { game, opponents: 'all', page: 0 })
}
