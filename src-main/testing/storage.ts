import { en } from '@core/testing/english'
import { historyJobs } from '../storage/history-jobs'
import { History } from '../storage/history'
import { MemoryStore } from '../storage/memory-store'
import { Players } from '../storage/players'
import { Writer } from '../storage/writer'

/** The stores of one start of the app, with the history's jobs in this process. */
export function openStorage(
  directory: string,
  openMemory = (writer: Writer) => new MemoryStore(directory, writer),
) {
  const told: string[] = []
  const writer = new Writer({
    notice: (phrase) => told.push(phrase(en)),
    cannotWrite: (path) => told.push(`cannot write ${path}`),
    canWriteAgain: () => told.push('saved again'),
  })
  const jobs = historyJobs()
  const pool = { history: async (name, job) => jobs[name](job) }
  const history = new History(directory, pool as never, writer)
  const memory = openMemory(writer)
  const players = new Players(memory, history, writer)
  /** Agrees with every guess as to who is who. */
  const importFile = async (file: string) => (await players.prepareImport(file)).answer([])
  async function ids(): Promise<string[]> {
    const question = { skip: 0, count: Infinity }
    const games = await history.ask('askHistory', { name: 'history:games', question })
    return (games as { id: string }[]).map(({ id }) => id).sort()
  }
  return {
    told,
    writer,
    history,
    memory,
    players,
    ids,
    importFile,
    saves: players.savesOf(memory.current.playerId),
  }
}
