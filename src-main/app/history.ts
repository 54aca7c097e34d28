import type { HISTORY_REQUESTS } from '@core/api/history'
import { HABIT_MATCHES } from '@core/profile/history/habits'
import type { QUESTIONS } from '@core/profile/history/questions'
import type { Handlers } from './handler'
import { answerWhoIsWho, offerMerge } from './players'
import type { Services } from './services'

export function historyHandlers(services: Services): Handlers<keyof typeof HISTORY_REQUESTS> {
  const { history, pool } = services
  const answer = (name: keyof typeof QUESTIONS) => (question: unknown) =>
    history.ask('askHistory', { name, question }) as Promise<never>
  return {
    'history:overview': answer('history:overview'),
    'history:games': answer('history:games'),
    'history:daily': answer('history:daily'),
    'history:calendar': answer('history:calendar'),
    'history:setup': answer('history:setup'),
    'history:isRecord': answer('history:isRecord'),
    'history:bestBy': answer('history:bestBy'),
    'history:topTen': (setup) => history.ask('topTen', setup),
    async 'history:ghost'(setup, { signal }) {
      const match = await history.ask('recordMatch', setup)
      return match && pool.quick('ghost', match, { signal })
    },
    'history:merge': () => offerMerge(services),
    'history:whoIsWho': answerWhoIsWho,
    'history:match': (id) => history.ask('findMatch', id),
    async 'history:habits'({ game }, { signal }) {
      const entries = await history.ask('latestEntries', { game, count: HABIT_MATCHES })
      return pool.background('habits', { game, entries, playerId: history.playerId }, { signal })
    },
  }
}
