import type { PRACTICE_REQUESTS } from '@core/api/practice'
import { dueCards, trendsOf } from '@core/profile/deck'
import { describeError } from '@core/contract/refusal'
import { Cancelled } from '../pool/pool'
import { MistakeSearch, type Study } from '../practice/search'
import { Sittings } from '../practice/sittings'
import type { Handlers } from './handler'
import { log } from './log'
import type { Services } from './services'

export function practiceHandlers({
  history,
  pool,
  page,
  players: { decks },
  profile,
}: Services): Handlers<keyof typeof PRACTICE_REQUESTS> {
  const study: Study = {
    decks,
    history,
    pool,
    changed: () => page.send({ type: 'practice-changed' }),
    // Nobody is waiting for it, and it is tried again after the next game.
    failed: (error) => error instanceof Cancelled || log('warn', describeError(error, profile.t)),
  }
  const [search, sittings] = [new MistakeSearch(study), new Sittings(study)]
  history.listeners.add(() => search.soon())

  return {
    'practice:search': (isUrgent) => (isUrgent ? void search.now() : search.soon()),
    'practice:overview'(today) {
      const deck = decks.get(history.player)
      const { puzzles, dailyPuzzles, cards } = deck
      const due = dueCards(deck, today).length
      return {
        due,
        cards: cards.length,
        isSearching: search.isRunning,
        trends: trendsOf(deck),
        puzzles,
        dailyPuzzles,
      }
    },
    'practice:card': (today) => sittings.nextCard(today),
    'practice:puzzle': (game) => sittings.nextPuzzle(game),
    'practice:answer': ({ key, move, today }) => sittings.answer(key, move, today),
    'practice:giveUp': ({ key, today }) => sittings.giveUp(key, today),
    'practice:dailySolved': (date) =>
      decks.change(history.player, (deck) => ({
        ...deck,
        dailyPuzzles: [...new Set([...deck.dailyPuzzles, date])],
      })),
    'practice:par': (date, { signal }) => pool.quick('dailyPar', date, { signal }),
  }
}
