/** What each game of the history came to, and where its line is. It lives in a utility process. */
import { open, type FileHandle } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { parseJson } from '@core/contract/json'
import { readMatch } from '@core/match/upgrade'
import { sidesOf, upgradeEntry, type BriefEntry, type GameSummary } from '@core/profile/history/entry'
import { playerFinder, withPlayers, type NamedPlayer } from '@core/profile/identity'
import { checksumOf, loadIndexCache, saveIndexCache, UNCACHED_LINES } from './history-cache'
import { linesOf, sizeOf, type HistoryPaths, type StoredLine } from './history-file'

type Span = Pick<StoredLine, 'start' | 'end'>

/** The text itself, for a game that is not on disk yet. */
type LineLocation = (Span & { file: 'main' | 'copy' }) | string

export interface Indexed {
  /** The match's id; for a line from a newer version, the line's checksum. */
  key: string
  checksum: number
  place: LineLocation
  /** As it is stored. Absent for a line from a newer version. */
  entry?: BriefEntry
}

function replays(line: string): boolean {
  const entry = upgradeEntry(parseJson(line))
  return typeof entry !== 'string' && typeof readMatch(entry.match) !== 'string'
}

function indexLine(text: string, place: LineLocation): Indexed | undefined {
  const [entry, checksum] = [upgradeEntry(parseJson(text)), crc32(text)]
  if (entry === 'damaged') return undefined
  if (entry === 'newer') return { key: `\0${checksum} ${text.length}`, checksum, place }
  const { moves: _moves, ...match } = entry.match
  return { key: match.id, checksum, place, entry: { ...entry, match } }
}

export class HistoryIndex {
  /** Each game once, in the order stored; the first line with an id is the one that counts. */
  readonly lines: Indexed[] = []
  /** Which file was not as it should be when the index was made. With `main`, the copy may be faulty too. */
  faulty: 'main' | 'copy' | undefined
  /** The sizes of the files at that time. */
  sizes = { main: 0, copy: 0 }
  /** Reads the stored people as today's players. */
  findPlayer = playerFinder([])
  private playersText = '[]'
  private readonly sides = new Map<Indexed, GameSummary[]>()
  private readonly byKey = new Map<string, Indexed>()
  private sorted: GameSummary[] | undefined
  private readonly byPlayer = new Map<string, GameSummary[]>()
  private bytesRead = 0
  private cachedLines = 0

  private constructor(readonly paths: HistoryPaths) {}

  /** Whatever the main file lacks is taken from the copy, so the index is whole before any repair. */
  static async read(paths: HistoryPaths): Promise<HistoryIndex> {
    const index = new HistoryIndex(paths)
    const sizes = (index.sizes = { main: await sizeOf(paths.main), copy: await sizeOf(paths.copy) })
    const cache = await loadIndexCache<Indexed>(paths, sizes.main)
    for (const line of cache.lines) index.add(line)
    ;[index.bytesRead, index.cachedLines] = [cache.bytes, cache.lines.length]
    if (!(await index.readMain(sizes.main))) index.faulty = 'main'
    const sum = (file: 'main' | 'copy'): Promise<number> => checksumOf(paths[file], sizes[file])
    if (sizes.main !== sizes.copy || (await sum('main')) !== (await sum('copy'))) await index.readCopy()
    return index
  }

  /** Oldest first. */
  get games(): readonly GameSummary[] {
    return (this.sorted ??= this.lines
      .flatMap((line) => this.sidesOf(line).at(0) ?? [])
      .sort((one, other) => one.endedAt - other.endedAt))
  }

  /** From that player's side, oldest first. */
  gamesOf(playerId: string): readonly GameSummary[] {
    const games =
      this.byPlayer.get(playerId) ??
      this.lines
        .flatMap((line) => this.sidesOf(line).find((side) => side.playerId === playerId) ?? [])
        .sort((one, other) => one.endedAt - other.endedAt)
    this.byPlayer.set(playerId, games)
    return games
  }

  /** From its owner's side, then from that of each other player in it. */
  sidesOf(line: Indexed): GameSummary[] {
    const { entry } = line
    if (!entry) return []
    const sides =
      this.sides.get(line) ?? sidesOf({ ...entry, match: withPlayers(entry.match, this.findPlayer) })
    this.sides.set(line, sides)
    return sides
  }

  usePlayers(players: readonly NamedPlayer[]): void {
    if (JSON.stringify(players) === this.playersText) return
    ;[this.playersText, this.findPlayer, this.sorted] = [
      JSON.stringify(players),
      playerFinder(players),
      undefined,
    ]
    this.sides.clear()
    this.byPlayer.clear()
  }

  find(id: string): Indexed | undefined {
    return this.byKey.get(id)
  }

  /** Takes in what has been appended, and what is waiting to be. False if the file has shrunk instead. */
  async catchUp(unsaved: readonly string[]): Promise<boolean> {
    const size = await sizeOf(this.paths.main)
    if (size < this.bytesRead) return false
    await this.readMain(size)
    for (const text of unsaved) this.add(indexLine(text, text))
    return true
  }

  async *textsOf(lines: Iterable<Indexed>): AsyncGenerator<string> {
    const files: { main?: FileHandle; copy?: FileHandle } = {}
    try {
      for (const { place } of lines) {
        if (typeof place === 'string') yield place
        else {
          const file = (files[place.file] ??= await open(this.paths[place.file]))
          const bytes = Buffer.alloc(place.end - place.start)
          const { bytesRead } = await file.read(bytes, 0, bytes.length, place.start)
          if (bytesRead < bytes.length) throw Object.assign(new Error('Short read'), { code: 'EIO' })
          yield bytes.toString().trim()
        }
      }
    } finally {
      for (const file of Object.values(files)) await file.close()
    }
  }

  /** Spares the next start from reading these lines again. */
  async cache(): Promise<void> {
    if (this.lines.length - this.cachedLines < UNCACHED_LINES || this.faulty === 'main') return
    this.cachedLines = this.lines.length
    const lines = this.lines.filter(({ place }) => typeof place !== 'string' && place.end <= this.bytesRead)
    await saveIndexCache(this.paths, { bytes: this.bytesRead, lines })
  }

  private add(line: Indexed | undefined): void {
    if (!line) return
    const known = this.byKey.get(line.key)
    if (typeof known?.place === 'string' && known.checksum === line.checksum) known.place = line.place
    if (known) return
    this.lines.push(line)
    this.byKey.set(line.key, line)
    this.sorted = undefined
    if (this.byPlayer.size > 0) this.byPlayer.clear()
  }

  /** Gives whether every line was sound. */
  private async readMain(size: number): Promise<boolean> {
    let isSound = true
    for await (const { text, start, end, isClosed } of linesOf(this.paths.main, this.bytesRead, size)) {
      const line = indexLine(text, { file: 'main', start, end })
      if (!line && text !== '') isSound = false
      this.add(line)
      if (isClosed) this.bytesRead = end
    }
    return isSound
  }

  private async readCopy(): Promise<void> {
    this.faulty ??= 'copy'
    const mark = (checksum: number, { start, end }: Span): string => `${checksum} ${end - start}`
    const inMain = new Set(this.lines.map(({ checksum, place }) => mark(checksum, place as Span)))
    for await (const { text, start, end } of linesOf(this.paths.copy, 0, this.sizes.copy)) {
      if (inMain.has(mark(crc32(text), { start, end }))) continue
      const line = indexLine(text, { file: 'copy', start, end })
      const own = line && this.byKey.get(line.key)
      if (!line || own?.checksum === line.checksum) continue
      if (!own) this.add(line)
      else if (replays(text) && !(await this.replays(own))) Object.assign(own, line)
      else continue
      this.faulty = 'main'
    }
  }

  private async replays(line: Indexed): Promise<boolean> {
    for await (const text of this.textsOf([line])) if (replays(text)) return true
    return false
  }
}
