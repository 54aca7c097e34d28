/** The memory on disk: `players.json`, the profile's `memory.json`, and a `player.json` in each player's folder. */
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import * as v from 'valibot'
import { FIRST_PLAYER } from '@core/match/people'
import { parseVersioned } from '@core/match/upgrade'
import { playerFinder } from '@core/profile/identity'
import { rosterEntries, withinLimits } from '@core/profile/players'
import {
  DEFAULT_MEMORY,
  playerMemoryEntries,
  sharedMemoryEntries,
  withFallbacks,
  type Memory,
} from '@core/profile/preferences'
import { BackedUpFile } from './backed-up-file'
import { storedFiles, type Parse, type StoredFile } from './stored-file'
import type { Writer } from './writer'

type Fields = Record<string, unknown>
type PlayerMemory = Pick<Memory, keyof typeof playerMemoryEntries>

const format = v.literal(1)
const rosterSchema = v.object({ format, ...rosterEntries })
const parseFields: Parse<Fields> = (data) => parseVersioned(v.looseObject({ format }), data)

function pick<Name extends keyof Memory>(
  entries: Record<Name, v.GenericSchema>,
  found: Fields | undefined,
): Pick<Memory, Name> {
  return withFallbacks<Pick<Memory, Name>>(entries, DEFAULT_MEMORY, found)
}

export class MemoryStore {
  /** They hear of every change. */
  readonly listeners = new Set<() => void>()
  private readonly rosterFile: BackedUpFile<v.InferOutput<typeof rosterSchema>>
  private readonly fileAt: (path: string) => StoredFile<Fields>
  private roster: v.InferOutput<typeof rosterSchema>
  private known: Memory | undefined

  /** `old` is the memory that releases 1.0 and 2.0 kept in the settings. A file that exists already wins over it. */
  constructor(
    private readonly directory: string,
    private readonly writer: Writer,
    old?: Fields,
  ) {
    this.fileAt = storedFiles(parseFields, writer, (keptAs) => (t) => t.notices.memorySetAside(keptAs))
    this.rosterFile = new BackedUpFile(
      join(directory, 'players.json'),
      (data) => parseVersioned(rosterSchema, data),
      (t) => t.notices.playersFile,
    )
    const { players, playerId } = pick(rosterEntries, { players: old?.players, playerId: old?.player })
    const first = { ...players.find(({ id }) => id === FIRST_PLAYER), id: randomUUID() }
    const others = players.filter(({ id }) => id !== FIRST_PLAYER)
    this.roster = this.sound(this.rosterFile.found ?? { players: [first, ...others], playerId })
    this.rosterFile.recover(this.roster, writer)
    if (this.isListNew) this.rosterFile.save(this.roster, writer)
    if (old) this.migrate(old)
  }

  get current(): Memory {
    if (this.known) return this.known
    const { players, playerId } = this.roster
    const shared = pick(sharedMemoryEntries, this.sharedFile.value)
    return (this.known = { players, playerId, ...shared, ...this.memoryOf(playerId) })
  }

  /** Whether the list of players was made at this start. */
  get isListNew(): boolean {
    return !this.rosterFile.found
  }

  /** The first player's files are the profile's own, as they were before there were others. */
  readonly folderOf = (playerId: string): string => {
    const { players } = this.roster
    const id = playerFinder(players)(playerId)?.id ?? playerId
    return id === players[0].id ? this.directory : join(this.directory, 'players', id)
  }

  change(change: Partial<Memory>): void {
    const roster = change.players || change.playerId ? this.sound({ ...this.roster, ...change }) : this.roster
    if (JSON.stringify(roster) !== JSON.stringify(this.roster)) {
      this.roster = roster
      this.rosterFile.save(roster, this.writer)
    }
    this.update(this.sharedFile, sharedMemoryEntries, change)
    this.update(this.fileOf(roster.playerId), playerMemoryEntries, change)
    this.known = undefined
    for (const listener of this.listeners) listener()
  }

  /** What `kept` lacks, they take from `gone`. */
  merge(gone: string, kept: string): void {
    const [theirs, own] = [this.memoryOf(gone), this.memoryOf(kept)]
    this.update(this.fileOf(kept), playerMemoryEntries, {
      introduced: [...new Set([...own.introduced, ...theirs.introduced])],
      lessons: [...new Set([...own.lessons, ...theirs.lessons])],
      setups: { ...theirs.setups, ...own.setups },
      kept: { ...theirs.kept, ...own.kept },
    })
  }

  private sound({ players, playerId }: Pick<Memory, 'players' | 'playerId'>): typeof this.roster {
    const within = withinLimits(players)
    const playing = playerFinder(within)(playerId)
    return { format: 1, players: within, playerId: (playing && !playing.removed ? playing : within[0]).id }
  }

  private memoryOf(playerId: string): PlayerMemory {
    const memory = pick(playerMemoryEntries, this.fileOf(playerId).value)
    const find = playerFinder(this.roster.players)
    return { ...memory, company: memory.company.map((id) => (id && find(id)?.id) ?? null) }
  }

  /** Set-ups and first-time help were everyone's, so everyone keeps them. `kept` had the player's id before each key. */
  private migrate(old: Fields): void {
    if (!this.sharedFile.value) this.update(this.sharedFile, sharedMemoryEntries, old)
    const memory = pick(playerMemoryEntries, old)
    for (const [at, { id, removed }] of this.roster.players.entries()) {
      const prefix = `${at === 0 ? FIRST_PLAYER : id} `
      const own = Object.entries(memory.kept).filter(([key]) => key.startsWith(prefix))
      if (this.fileOf(id).value || (removed && own.length === 0)) continue
      const kept = Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]))
      this.update(this.fileOf(id), playerMemoryEntries, { ...memory, kept })
    }
  }

  private update(file: StoredFile<Fields>, entries: Fields, change: Fields): void {
    const own = Object.entries(change).filter(([name, value]) => name in entries && value !== undefined)
    if (own.some(([name, value]) => JSON.stringify(value) !== JSON.stringify(file.value?.[name])))
      file.save({ format: 1, ...file.value, ...Object.fromEntries(own) })
  }

  private get sharedFile(): StoredFile<Fields> {
    return this.fileAt(join(this.directory, 'memory.json'))
  }

  private fileOf(playerId: string): StoredFile<Fields> {
    return this.fileAt(join(this.folderOf(playerId), 'player.json'))
  }
}
