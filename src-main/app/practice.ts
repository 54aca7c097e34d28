import type { PRACTICE_REQUESTS } from '@core/api/practice'
import { levelOf } from '@core/practice/puzzles'
import { accuraciesOf, trendsOf } from '@core/profile/deck'
import { describeError } from '@core/contract/refusal'
import { Cancelled } from '../pool/pool'
import { MistakeSearch, type PracticeServices } from '../practice/search'
import { Exercises } from '../practice/exercises'
import type { Handlers } from './handler'
import { log } from './log'
import type { Services } from './services'

export function practiceHandlers({
  history,
  pool,
  page,
  players: { decks },
  profile,
  tables,
}: Services): Handlers<keyof typeof PRACTICE_REQUESTS> {
  const services: PracticeServices = {
    decks,
    history,
    pool,
    changed: () => page.send({ type: 'practice-changed' }),
    // Nobody is waiting for it, and it is tried again after the next game.
    failed: (error) => error instanceof Cancelled || log('warn', describeError(error, profile.t)),
  }
  const [search, exercises] = [new MistakeSearch(services), new Exercises(services, tables)]
  history.listeners.add(() => search.soon())

  return {
    'practice:search': (isUrgent) => (isUrgent ? void search.now() : search.soon()),
    'practice:overview'(today) {
      const due = exercises.due(today).length
      const deck = decks.get(history.playerId)
      const puzzles = Object.entries(deck.puzzles).map(([game, record]) => [
        game,
        { level: levelOf(record), solved: record.solved },
      ])
      return {
        due,
        cards: deck.cards.length,
        isSearching: search.isRunning,
        trends: trendsOf(deck),
        puzzles: Object.fromEntries(puzzles),
      }
    },
    'practice:accuracies': (game) => accuraciesOf(decks.get(history.playerId), game),
    'practice:card': (today) => exercises.nextCard(today),
    'practice:puzzle': (game) => exercises.nextPuzzle(game),
    'practice:ownPuzzle': ({ game, progress }) => exercises.resumePuzzle(game, progress),
    'practice:task': ({ game, date }) => exercises.task(game, date),
    'practice:tasks'(month) {
      const { tasks, dailyPuzzles } = decks.get(history.playerId)
      return {
        results: Object.fromEntries(Object.entries(tasks).filter(([date]) => date.startsWith(month))),
        dailyPuzzles: dailyPuzzles.filter((date) => date.startsWith(month)),
      }
    },
    'practice:par': (date, { signal }) => pool.quick('dailyPar', date, { signal }),
  }
}
