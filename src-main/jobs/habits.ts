import { loadEngine, type GameId } from '@core/games'
import type { HistoryEntry } from '@core/profile/history/entry'
import { habitsOverTime, type HabitReport } from '@core/profile/history/habits'

export async function habits({
  game,
  entries,
  playerId,
}: {
  game: GameId
  entries: HistoryEntry[]
  playerId: string
}): Promise<HabitReport | undefined> {
  return habitsOverTime(await loadEngine(game), entries, playerId)
}
