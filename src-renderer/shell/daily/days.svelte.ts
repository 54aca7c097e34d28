/** What a player has done on each day of a month: its Mastermind from the history, and its tasks from their deck. */
import { SPECTATOR } from '@core/contract/seats'
import { gameWords } from '@core/games'
import { replay } from '@core/match/match'
import type { GameSummary } from '@core/profile/history/entry'
import { TASK_GAMES, type TaskResults } from '@core/profile/tasks'
import { GAME_UIS } from '../../games'
import { request } from '../../state/bridge'
import { fromHistory } from '../../state/history.svelte'
import { fromPractice } from '../../state/practice.svelte'
import { t } from '../../state/profile.svelte'

export interface Day {
  date: string
  /** The first try at its Mastermind. */
  first: GameSummary | undefined
  tasks: TaskResults
  /** Of the Mastermind and then each task: whether it was solved, if it was tried. */
  marks: (boolean | undefined)[]
  /** Whether the puzzle that release 2.0 set that day was solved. */
  hadPuzzle: boolean
}

export const monthOf = (date: string): string => date.slice(0, 7)

/** For a component. */
export function useDays(month: () => string): { on(date: string): Day; readonly spread: number[] } {
  const calendar = fromHistory('history:calendar', month)
  const deck = fromPractice('practice:tasks', month, false)
  return {
    on(date) {
      const first = calendar.current?.tries.find(({ daily }) => daily === date)
      const tasks = deck.current?.results[date] ?? {}
      const marks = [first && first.result === 'win', ...TASK_GAMES.map((game) => tasks[game])]
      return { date, first, tasks, marks, hadPuzzle: deck.current?.dailyPuzzles.includes(date) ?? false }
    },
    get spread() {
      return calendar.current?.spread ?? []
    },
  }
}

export function isBegun({ marks }: Day): boolean {
  return marks.some((mark) => mark !== undefined)
}

export function describeDay({ marks }: Day): string {
  return t.daily.done(marks.filter(Boolean).length, marks.length)
}

async function describeMastermind(
  date: string,
  { id, result, score, options, assisted }: GameSummary,
): Promise<string> {
  const match = await request('history:match', id)
  const { game, shareText } = GAME_UIS[match.game]
  const picture = shareText?.(game.view(replay(game, match).state, SPECTATOR))
  const heading = t.daily.shareHeading(date, `${result === 'win' ? score : 'X'}/${options.attempts}`)
  return `${assisted ? t.daily.shareAssisted(heading) : heading}\n${picture}`
}

/** To paste in a chat. It gives nothing away. */
export async function shareText({ date, first, tasks }: Day): Promise<string> {
  const lines = TASK_GAMES.flatMap((game) =>
    game in tasks ? `${tasks[game] ? '✓' : '✗'} ${gameWords(t, game).name}` : [],
  )
  return [first ? await describeMastermind(date, first) : t.daily.shareHeading(date, '–'), ...lines].join(
    '\n',
  )
}
