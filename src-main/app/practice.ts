import type { PRACTICE_REQUESTS } from '@core/api/practice'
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
      const { puzzles, dailyPuzzles, cards } = deck
      return {
        due,
        cards: cards.length,
        isSearching: search.isRunning,
        trends: trendsOf(deck),
        puzzles,
        dailyPuzzles,
      }
    },
    'practice:accuracies': (game) => accuraciesOf(decks.get(history.playerId), game),
    'practice:card': (today) => exercises.nextCard(today),
    'practice:puzzle': (game) => exercises.nextPuzzle(game),
    'practice:ownPuzzle': ({ game, progress }) => exercises.resumePuzzle(game, progress),
    'practice:dailySolved': (date) =>
      decks.change(history.playerId, (deck) => ({
        ...deck,
        dailyPuzzles: [...new Set([...deck.dailyPuzzles, date])],
      })),
    'practice:par': (date, { signal }) => pool.quick('dailyPar', date, { signal }),
  }
}
