/** The jobs of the process that keeps the history's index. Main alone appends to the history. */
import { parseJson } from '@core/contract/json'
import { Refusal } from '@core/contract/refusal'
import { gameById } from '@core/games'
import type { Match } from '@core/match/match'
import { readMatch } from '@core/match/upgrade'
import { upgradeEntry, type HistoryEntry } from '@core/profile/history/entry'
import { QUESTIONS, type Question } from '@core/profile/history/questions'
import { topTen } from '@core/profile/history/statistics'
import {
  countPeople,
  peopleIn,
  playerFinder,
  withPlayers,
  type FindPlayer,
  type NamedPlayer,
} from '@core/profile/identity'
import { readFailure, writeFailure } from '../files/errors'
import { sizeOf, type HistoryPaths } from './history-file'
import { HistoryIndex } from './history-index'
import { repairHistory } from './history-repair'
import { exportBatch, importBatches, type ImportBatch } from './history-transfer'

/** Every job says all that it depends on, so that a process that dies can simply be replaced. */
export interface HistoryJob<Input> {
  paths: HistoryPaths
  /** The lines that main has yet to write. */
  unsaved: string[]
  players: NamedPlayer[]
  /** The id of whoever is asking. */
  playerId: string
  input: Input
}

type GameSetup = Pick<Match, 'game' | 'options' | 'seats'>
type ImportJob<More = unknown> = HistoryJob<{ run: number; file: string } & More>

async function entriesOf(index: HistoryIndex, games: readonly { id: string }[]): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = []
  for await (const text of index.textsOf(games.flatMap(({ id }) => index.find(id) ?? []))) {
    const entry = upgradeEntry(parseJson(text))
    if (typeof entry !== 'string')
      entries.push({ ...entry, match: withPlayers(entry.match, index.findPlayer) })
  }
  return entries
}

async function soundMatch(index: HistoryIndex, id: string): Promise<Match | undefined> {
  const match = readMatch((await entriesOf(index, [{ id }])).at(0)?.match)
  return typeof match === 'string' ? undefined : match
}

async function findMatch(index: HistoryIndex, id: string): Promise<Match> {
  const match = await soundMatch(index, id)
  if (!match) throw new Refusal((t) => t.notices.entryDamaged)
  return match
}

/** The state of one process, which tests make afresh for each start. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the jobs' types are its type
export function historyJobs() {
  let current: HistoryIndex | undefined
  let turn: Promise<unknown> = Promise.resolve()
  let reading: { run: number; batches: AsyncGenerator<ImportBatch> } | undefined

  function withIndex<Input, Output>(
    work: (index: HistoryIndex, input: Input, playerId: string) => Output | Promise<Output>,
  ): (job: HistoryJob<Input>) => Promise<Output> {
    return ({ paths, unsaved, players, playerId, input }) => {
      const result = turn.then(async () => {
        try {
          while (!(await current?.catchUp(unsaved))) current = await HistoryIndex.read(paths)
          current?.usePlayers(players)
          return await work(current as HistoryIndex, input, playerId)
        } catch (error) {
          throw readFailure(paths.main, error)
        }
      })
      // During an import, the cache would be written anew for every batch.
      turn = result.then(() => (reading ? undefined : current?.cache())).catch(() => undefined)
      return result
    }
  }

  const newAmong = withIndex((index, entries: ImportBatch['entries']) => {
    const seen = new Set<string>()
    return entries.filter(({ match: { id } }) => !index.find(id) && !seen.has(id) && seen.add(id))
  })

  /** The next games of a file that are new. The file is read first, so that a refusal waits for no index. */
  async function nextBatch(job: ImportJob): Promise<(ImportBatch & { known: number }) | undefined> {
    if (reading?.run !== job.input.run) {
      await reading?.batches.return(undefined)
      reading = { run: job.input.run, batches: importBatches(job.input.file) }
    }
    const next = await reading.batches.next().catch((error: unknown) => {
      reading = undefined
      throw error
    })
    if (next.done) return (reading = undefined)
    const entries = await newAmong({ ...job, input: next.value.entries })
    return { ...next.value, entries, known: next.value.entries.length - entries.length }
  }

  return {
    checkHistory: withIndex(({ faulty, lines, games }, _: undefined) => ({
      isFaulty: faulty !== undefined,
      newer: lines.length - games.length,
    })),

    repairHistory: withIndex(async (index, _: undefined) => {
      const { paths, sizes } = index
      // What looked like damage may have been a line on its way to the disk.
      const hasGrown = sizes.main !== (await sizeOf(paths.main)) || sizes.copy !== (await sizeOf(paths.copy))
      const latest = hasGrown ? await HistoryIndex.read(paths) : index
      current = latest.faulty === 'main' ? undefined : latest
      const keptAs = await repairHistory(latest).catch((error: unknown) =>
        Promise.reject(writeFailure(paths.main, error)),
      )
      return { keptAs, games: latest.games.length, wasRebuilt: latest.faulty === 'main' }
    }),

    askHistory: withIndex((index, { name, question }: { name: Question; question: unknown }, playerId) =>
      QUESTIONS[name](index.gamesOf(playerId), question as never),
    ),

    findMatch: withIndex(findMatch),

    /** `undefined` for a game that is gone or damaged, where a history that cannot be read is still a failure. */
    matchIfSound: withIndex(soundMatch),

    /** Of all who play here. */
    topTen: withIndex(({ games }, setup: GameSetup) => topTen(gameById(setup.game), games, setup)),

    /** The asking player's own. */
    recordMatch: withIndex((index, setup: GameSetup, playerId) => {
      const holder = topTen(gameById(setup.game), index.gamesOf(playerId), setup).at(0)
      return holder && soundMatch(index, holder.id)
    }),

    /** With their moves, oldest first. */
    latestEntries: withIndex((index, { game, count }: Pick<Match, 'game'> & { count: number }, playerId) => {
      const own = index.gamesOf(playerId).filter((each) => each.game === game && !each.retry)
      return entriesOf(index, own.slice(-count))
    }),

    hasPlayed: withIndex(
      (index, { game, seed, except }: Pick<Match, 'game' | 'seed'> & { except: string }, playerId) =>
        index.lines.some(
          (line) =>
            line.entry?.match.seed === seed &&
            line.key !== except &&
            index.sidesOf(line).some((side) => side.game === game && side.playerId === playerId),
        ),
    ),

    finishedDaily: withIndex((index, date: string, playerId) => {
      const first = index.gamesOf(playerId).find(({ daily }) => daily === date)
      return first && first.result !== 'abandoned' ? findMatch(index, first.id) : undefined
    }),

    /** Under the keys that are stored. */
    peopleInHistory: withIndex(({ lines }, _: undefined) =>
      countPeople(lines.flatMap(({ entry }) => entry?.match ?? [])),
    ),

    matchesUnder: withIndex(({ lines }, key: string) =>
      lines.flatMap(({ entry }) =>
        entry && peopleIn(entry.match).some(([each]) => each === key) ? entry.match.id : [],
      ),
    ),

    exportBatch: withIndex(exportBatch),

    async surveyBatch(job: ImportJob) {
      const batch = await nextBatch(job)
      const people = countPeople(batch?.entries.map(({ match }) => match) ?? [])
      return batch && { share: batch.share, listed: batch.players, people }
    },

    /** The lines to append. `ids` gives the player here for each key in the file. */
    async importBatch(job: ImportJob<{ ids: Map<string, string> }>) {
      const batch = await nextBatch(job)
      if (!batch) return undefined
      const { entries, share, known, unreadable, cutOff } = batch
      const findOwn = playerFinder(job.players)
      const find: FindPlayer = (key) => findOwn(job.input.ids.get(key) ?? '')
      // Someone who was not asked about can only be in a file that has changed since.
      const lines = entries
        .filter(({ match }) => peopleIn(match).every(([key]) => find(key)))
        .map((entry) => JSON.stringify({ ...entry, match: withPlayers(entry.match, find) }))
      return { lines, share, known, cutOff, unreadable: unreadable + entries.length - lines.length }
    },
  }
}

export const HISTORY_JOBS = historyJobs()
