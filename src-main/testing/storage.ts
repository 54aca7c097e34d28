import { en } from '@core/testing/english'
import { historyJobs } from '../storage/history-jobs'
import { History } from '../storage/history'
import { Saves } from '../storage/saves'
import { Writer } from '../storage/writer'

/** The stores of one start of the app, with the history's jobs in this process. */
export function openStorage(directory: string) {
  const told: string[] = []
  const writer = new Writer({
    notice: (phrase) => told.push(phrase(en)),
    cannotWrite: (path) => told.push(`cannot write ${path}`),
    canWriteAgain: () => told.push('saved again'),
  })
  const jobs = historyJobs()
  const pool = { history: async (name, job) => jobs[name](job, { t: en, progress() {} }) }
  const history = new History(directory, pool as never, writer)
  async function ids(): Promise<string[]> {
    const question = { skip: 0, count: Infinity }
    const games = await history.ask('askHistory', { name: 'history:games', question })
    return (games as { id: string }[]).map(({ id }) => id).sort()
  }
  return { told, writer, history, ids, saves: new Saves(directory, writer) }
}
