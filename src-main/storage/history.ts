/** The main process's hold on the history: it appends, and leaves all reading to the process with the index. */
import { describeError, Refusal } from '@core/contract/refusal'
import type { Match } from '@core/match/match'
import { FIRST_PLAYER } from '@core/match/people'
import { tidyName } from '@core/seating/names'
import type { HistoryEntry } from '@core/profile/history/entry'
import type { FoundPerson, NamedPlayer } from '@core/profile/identity'
import { writeFailure } from '../files/errors'
import { writePieces } from '../files/write'
import type { JobOutput } from '../pool/protocol'
import { Cancelled, type Pool } from '../pool/pool'
import { appendLines, historyPaths, mentions, sizeOf, type HistoryPaths } from './history-file'
import type { HISTORY_JOBS } from './history-jobs'
import type { ImportBatch } from './history-transfer'
import { oneAtATime } from './one-at-a-time'
import type { Writer } from './writer'

type Jobs = typeof HISTORY_JOBS
export type OnProgress = (share: number) => void

/** Far more than a school has, and few enough to be asked about. */
const MOST_PEOPLE = 1000

export interface Imported extends Pick<ImportBatch, 'unreadable' | 'cutOff'> {
  added: number
  known: number
}

export class History {
  /** Whose games questions are about. */
  playerId = FIRST_PLAYER
  /** Stored games are read as theirs. */
  players: NamedPlayer[] = []
  /** They hear of every game that is added. */
  readonly listeners = new Set<() => void>()
  private readonly paths: HistoryPaths
  private readonly added = new Set<string>()
  private readonly unsaved = { main: [] as string[], copy: [] as string[] }
  private readonly writing = oneAtATime()
  private readonly importing = oneAtATime()
  private imports = 0

  constructor(
    directory: string,
    private readonly pool: Pick<Pool, 'history'>,
    private readonly writer: Writer,
  ) {
    this.paths = historyPaths(directory)
  }

  /** It joins the queue of its game's saves, and so is on disk before any save that is asked for after it. */
  add(entry: HistoryEntry): void {
    if (this.added.has(entry.match.id)) return
    this.added.add(entry.match.id)
    for (const lines of Object.values(this.unsaved)) lines.push(JSON.stringify(entry))
    this.writer.schedule(this.paths.main, () => this.writeUnsaved(), entry.match.game)
    this.onChange()
  }

  /** Mends any damage, and tells the player what it found. */
  async check(): Promise<void> {
    const { report } = this.writer
    try {
      const { isFaulty, newer } = await this.ask('checkHistory', undefined)
      if (newer > 0) report.notice((t) => t.notices.historyNewer(newer))
      if (!isFaulty) return
      const { keptAs, games, wasRebuilt } = await this.writing(() => this.ask('repairHistory', undefined))
      if (keptAs) report.notice((t) => t.notices.historyRepaired(games, keptAs))
      else if (wasRebuilt) report.notice((t) => t.notices.historyRestored(games))
    } catch (error) {
      if (!(error instanceof Cancelled))
        report.notice((t) => t.notices.historyUnchecked(describeError(error, t)))
    }
  }

  ask<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0]['input'],
  ): Promise<JobOutput<Name>> {
    const { paths, players, playerId } = this
    const job = { paths, players, playerId, unsaved: [...this.unsaved.main], input }
    return this.pool.history(name, job as never)
  }

  /**
   * Whether any game but the match `except` was played on this deal, which then has no secrets left.
   * Like `finishedDaily`, it never fails: a history that cannot be read must not stop play.
   */
  hasPlayed({ game, seed }: Pick<Match, 'game' | 'seed'>, except: string): Promise<boolean> {
    return this.ask('hasPlayed', { game, seed, except }).catch(() => false)
  }

  /** The first try at a day's challenge, if it was played to its end. */
  async finishedDaily(date: string): Promise<Match | undefined> {
    try {
      // A new day's challenge must open without waiting for the index.
      return (await this.mayHold(date)) ? await this.ask('finishedDaily', date) : undefined
    } catch {
      return undefined
    }
  }

  exportTo(file: string, onProgress?: OnProgress): Promise<void> {
    return writePieces(file, async (write) => {
      let done: { written: number; games: number } | undefined
      while (!done || done.written < done.games) {
        const { text, ...counts } = await this.ask('exportBatch', done)
        await write(text)
        done = counts
        onProgress?.(done.written / Math.max(1, done.games))
      }
    })
  }

  /** Everyone in a file, with the number of their games that are new here. Nothing is written. */
  peopleIn(file: string, onProgress?: OnProgress): Promise<FoundPerson[]> {
    return this.importing(async () => {
      const request = { run: ++this.imports, file }
      const found = new Map<string, FoundPerson>()
      const listed = new Map<string, Omit<NamedPlayer, 'id'>>()
      for (let batch; (batch = await this.ask('surveyBatch', request)); onProgress?.(batch.share)) {
        for (const { id, ...player } of batch.listed) {
          listed.set(id, { ...player, name: tidyName(player.name ?? '') || undefined })
          if (!found.has(id)) found.set(id, { key: id, games: 0 })
        }
        for (const person of batch.people) {
          const { name, games = 0 } = found.get(person.key) ?? {}
          found.set(person.key, { ...person, name: person.name ?? name, games: games + person.games })
        }
        if (found.size > MOST_PEOPLE) throw new Refusal((t) => t.notices.tooManyPeople(file, MOST_PEOPLE))
      }
      return [...found.values()].map((person) => ({ ...person, ...listed.get(person.key) }))
    })
  }

  /**
   * `ids` gives the player here for each key in the file. An import that is cut short leaves whole games, and goes
   * on from there when it is tried again.
   */
  importFrom(file: string, ids: Map<string, string>, onProgress?: OnProgress): Promise<Imported> {
    return this.importing(async () => {
      const request = { run: ++this.imports, file, ids }
      const imported: Imported = { added: 0, known: 0, unreadable: 0 }
      try {
        for (let batch; (batch = await this.ask('importBatch', request)); onProgress?.(batch.share)) {
          await this.appendImported(batch.lines)
          imported.added += batch.lines.length
          imported.known += batch.known
          imported.unreadable += batch.unreadable
          imported.cutOff = batch.cutOff
        }
        return imported
      } finally {
        this.onChange()
      }
    })
  }

  private onChange(): void {
    for (const listener of this.listeners) listener()
  }

  private async mayHold(text: string): Promise<boolean> {
    const { main, copy } = this.paths
    if (this.unsaved.main.some((line) => line.includes(text)) || (await mentions(main, text))) return true
    return (await sizeOf(copy)) !== (await sizeOf(main)) && mentions(copy, text)
  }

  private writeUnsaved(): Promise<void> {
    return this.writing(async () => {
      for (const file of ['main', 'copy'] as const) {
        const lines = [...this.unsaved[file]]
        await appendLines(this.paths[file], lines)
        this.unsaved[file].splice(0, lines.length)
      }
    })
  }

  private appendImported(lines: readonly string[]): Promise<void> {
    return this.writing(async () => {
      for (const path of [this.paths.main, this.paths.copy]) {
        await appendLines(path, lines).catch((error: unknown) => Promise.reject(writeFailure(path, error)))
      }
    })
  }
}
