/** The players' files and games, and all that moves games from one player to another: imports, merges and recovery. */
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@core/contract/refusal'
import { isLocalKey, playerFinder, type FindPlayer, type NamedPlayer } from '@core/profile/identity'
import { isAnonymous } from '@core/profile/players'
import {
  admit,
  matchImport,
  merge,
  ownRows,
  withEveryone,
  withKeyGiven,
  type Row,
} from '@core/profile/who-is-who'
import { Decks } from './decks'
import type { History, Imported, OnProgress } from './history'
import type { MemoryStore } from './memory-store'
import { Saves } from './saves'
import type { Writer } from './writer'

/** Nothing is written until it is answered, with one answer a row. */
export interface Question<Result> {
  rows: Row[]
  answer(answers: readonly string[]): Promise<Result>
}

const answered = (rows: Row[], answers: readonly string[]): Row[] =>
  rows.map((row, at) => ({ ...row, guess: answers.at(at) ?? row.guess }))

export class Players {
  readonly decks: Decks
  private readonly saves = new Map<string, Saves>()

  constructor(
    private readonly memory: MemoryStore,
    private readonly history: History,
    private readonly writer: Writer,
  ) {
    this.decks = new Decks(memory.folderOf, writer)
    const follow = (): void => {
      history.players = this.list
      history.playerId = memory.current.playerId
    }
    memory.listeners.add(follow)
    follow()
  }

  /** A game in play was dealt in this profile, so a local key in it can only be the first player's. */
  readonly findSeated: FindPlayer = (key) => (isLocalKey(key) ? this.list[0] : playerFinder(this.list)(key))

  get isListNew(): boolean {
    return this.memory.isListNew
  }

  savesOf(playerId: string): Saves {
    const folder = join(this.memory.folderOf(playerId), 'saves')
    const saves = this.saves.get(folder) ?? new Saves(folder, this.writer, this.findSeated)
    this.saves.set(folder, saves)
    return saves
  }

  /** Lists whoever has games and is not on the list, and gives those players. */
  async recover(): Promise<NamedPlayer[]> {
    const found = await this.history.ask('peopleInHistory', undefined)
    const before = this.list
    const wasFirst = (key: string): boolean => !existsSync(this.memory.folderOf(key))
    const players = withEveryone(before, found, wasFirst, randomUUID)
    if (players !== before) this.memory.change({ players })
    return this.list.slice(before.length)
  }

  /** Reads the file. The question has no rows if nobody in it is in doubt. */
  async prepareImport(
    file: string,
    onProgress?: OnProgress,
  ): Promise<Question<Imported & { unlisted: number }>> {
    const found = await this.history.peopleIn(file, (share) => share < 1 && onProgress?.(share / 2))
    const own = isAnonymous(this.memory.current) && (await this.history.ask('peopleInHistory', undefined))
    const { sure, unsure } = matchImport(this.list, found, own && own.length === 0)
    const answer = async (answers: readonly string[]): Promise<Imported & { unlisted: number }> => {
      const { players, ids } = admit(this.list, [...sure, ...answered(unsure, answers)], randomUUID)
      this.memory.change({ players })
      // No game reaches the disk before its player has.
      await this.flush()
      const imported = await this.history.importFrom(file, ids, (share) => onProgress?.((1 + share) / 2))
      const admitted = new Set(ids.values())
      return {
        ...imported,
        unlisted: this.list.filter(({ id, removed }) => removed && admitted.has(id)).length,
      }
    }
    return { rows: unsure, answer }
  }

  async prepareMerge(): Promise<Question<void>> {
    const found = await this.history.ask('peopleInHistory', undefined)
    const rows = ownRows(this.list, found)
    const answer = async (answers: readonly string[]): Promise<void> => {
      await this.flush()
      for (const row of answered(rows, answers)) {
        await (isLocalKey(row.key) ? this.giveGames(row) : this.merge(row.key, row.guess))
      }
    }
    return { rows, answer }
  }

  private get list(): NamedPlayer[] {
    return this.memory.current.players
  }

  private async giveGames(row: Row): Promise<void> {
    const [holder, chosen] = [row.key, row.guess].map(playerFinder(this.list))
    if (holder && holder !== chosen)
      this.decks.forget(holder.id, await this.history.ask('matchesUnder', row.key))
    this.memory.change({ players: withKeyGiven(this.list, row, randomUUID) })
  }

  /** The history is left as it is, since it is read through the list. */
  private async merge(fromId: string, intoId: string): Promise<void> {
    const [from, into] = [fromId, intoId].map(playerFinder(this.list))
    if (!from || !into || from === into) return
    const { players, kept, gone } = merge(this.list, from, into)
    await this.savesOf(kept).takeOver(this.savesOf(gone))
    this.decks.merge(gone, kept)
    this.memory.merge(gone, kept)
    this.memory.change({ players })
    await this.flush()
  }

  private async flush(): Promise<void> {
    if (!(await this.writer.flush())) throw new Refusal((t) => t.notices.waitsForDisk)
  }
}
