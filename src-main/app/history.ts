import type { HISTORY_REQUESTS } from '@core/api/history'
import { HABIT_MATCHES } from '@core/profile/history/habits'
import { QUESTIONS, type Question } from '@core/profile/history/questions'
import type { Handlers } from './handler'
import { answerWhoIsWho, offerMerge } from './players'
import type { Services } from './services'

export function historyHandlers(services: Services): Handlers<keyof typeof HISTORY_REQUESTS> {
  const { history, pool } = services
  const questions = (Object.keys(QUESTIONS) as Question[]).map((name) => [
    name,
    (question: unknown) => history.ask('askHistory', { name, question }),
  ])
  return {
    ...(Object.fromEntries(questions) as Handlers<Question>),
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
