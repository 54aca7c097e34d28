/**
 * One game's bots in the profile, as plain files that any editor may change, laid out as a tournament's entries are. Their
 * earlier texts are in `versions/NAME/`. No text is written over or removed before its bytes are kept
 * there, unless the editor in the window has just written it.
 */
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type BotVersion, isBotName } from '@core/api/bots'
import {
  BOT_NAME_LIMIT,
  type BotCode,
  type BotEntrant,
  type FileEntrant,
  textOf,
} from '@core/contract/entrant'
import { Refusal } from '@core/contract/refusal'
import { readFailure, writeFailure } from '../files/errors'
import { decodeText } from '../files/read'
import { replaceFile } from '../files/write'
import { oneAtATime } from '../storage/one-at-a-time'
import type { Writer } from '../storage/writer'
import { byName, entriesIn, type Entry } from './entries'
import { readBotFile, withImports } from './read-file'
import { unlessMissing, Versions } from './versions'

const VERSIONS = 'versions'

/** A change made in the window, to the text that the window had. */
interface Edit {
  from: string
  source: string
}

function holds(bytes: Buffer, text: string | undefined): boolean {
  return text !== undefined && decodeText(bytes) === decodeText(Buffer.from(text))
}

export class BotFolder {
  /** These are by name. Edits wait here, oldest first, for as long as the disk refuses them. */
  private readonly unsaved = new Map<string, Edit[]>()
  private readonly lastSaved = new Map<string, string>()
  private readonly toKeep = new Map<string, Set<BotCode>>()
  private readonly lastKept = new Map<string, string>()
  /** Where each bot's own file was when the folder was last read. */
  private paths = new Map<string, string>()
  /** So that a list never overtakes the save before it. */
  private readonly inTurn = oneAtATime()

  constructor(
    readonly path: string,
    private readonly writer: Writer,
    /** Called when a list would differ though the folder has not changed. */
    private readonly onChange: () => void,
  ) {}

  /** With the cause, for a file that cannot be a bot. */
  list(): Promise<(FileEntrant | { name: string; problem: Refusal })[]> {
    return this.inTurn(async () => {
      const stored = await this.names().catch((error) => Promise.reject(readFailure(this.path, error)))
      const names = [...new Set([...stored, ...this.unsaved.keys()])]
      names.sort(byName)
      return Promise.all(
        names.map((name) => this.read(name).catch((problem: Refusal) => ({ name, problem }))),
      )
    })
  }

  /** `undefined` if it is gone, or is no text. */
  async toPlay(name: string): Promise<FileEntrant | undefined> {
    const bot = await this.inTurn(() => this.names().then(() => this.read(name))).catch(() => undefined)
    if (bot) this.keepVersion(bot)
    return bot
  }

  /** Under a name that is free, which it gives. */
  add(wanted: string, { source, file = '.js', modules }: BotCode): Promise<string> {
    return this.inTurn(async () => {
      const taken = [...(await this.names()), ...this.unsaved.keys()].map((name) => name.toLowerCase())
      const held = await this.read(wanted).catch(() => undefined)
      if (held?.source === source && isDeepStrictEqual(held.modules, modules)) return wanted
      // A bot of several files gets a folder, which must be its own.
      if (modules)
        taken.push(
          VERSIONS,
          ...((await readdir(this.path).catch(unlessMissing)) ?? []).map((name) => name.toLowerCase()),
        )
      let name = wanted
      for (let copy = 2; taken.includes(name.toLowerCase()); copy++)
        name = `${wanted.slice(0, BOT_NAME_LIMIT - 5)}-${copy}`
      const extension = /\.ts$/i.test(file) ? '.ts' : '.js'
      for (const [path, text] of Object.entries(modules ?? {}))
        await replaceFile(join(this.path, name, path), text)
      await replaceFile(
        join(this.path, ...(modules ? [name, `bot${extension}`] : [name + extension])),
        source,
      )
      await this.names()
      return name
    }).catch((error: unknown) => Promise.reject(writeFailure(this.pathOf(wanted), error)))
  }

  /** In the background, and again until it succeeds. */
  save(name: string, { from, source }: Edit): void {
    const edits = this.unsaved.get(name) ?? []
    const last = edits.at(-1)
    if (last?.source === from) last.source = source
    else this.unsaved.set(name, [...edits, { from, source }])
    this.writer.schedule(this.pathOf(name), () => this.inTurn(() => this.writeEdits(name)))
  }

  /** For a text that has been run, or is about to be replaced by an earlier one. */
  keepVersion({ name, ...code }: BotCode & { name: string }): void {
    if (this.lastKept.get(name) === textOf(code)) return
    this.lastKept.set(name, textOf(code))
    const waiting = this.toKeep.get(name) ?? new Set()
    this.toKeep.set(name, waiting.add(code))
    const keepAll = async (): Promise<void> => {
      for (const each of waiting) {
        const held = await this.bytesOf(name)
        await this.versionsOf(name).keep(
          held && holds(held, each.source) ? held : Buffer.from(each.source),
          each,
        )
        waiting.delete(each)
      }
    }
    // After the edits before it, so that versions are numbered in the order of their texts.
    this.writer.schedule(this.versionsOf(name).path, () => this.inTurn(keepAll), this.pathOf(name))
  }

  /** Those of `bots` that are in the folder as they stand. */
  async keepVersions(bots: readonly BotEntrant[]): Promise<void> {
    const held = await this.list()
    for (const bot of held)
      if ('source' in bot && bots.some((each) => each.name === bot.name && textOf(each) === textOf(bot)))
        this.keepVersion(bot)
  }

  remove(name: string): Promise<void> {
    return this.inTurn(async () => {
      await this.writeEdits(name)
      const held = await this.bytesOf(name)
      if (held) await this.keep(name, held)
      await rm(this.pathOf(name), { force: true })
    }).catch((error: unknown) => Promise.reject(writeFailure(this.pathOf(name), error)))
  }

  /** Newest first. */
  async versions(name: string): Promise<BotVersion[]> {
    await this.writer.flush()
    return this.versionsOf(name).list()
  }

  /** Of two files for one name, the JavaScript one is the bot. */
  private async names(): Promise<string[]> {
    const entries = (await entriesIn(this.path).catch(unlessMissing)) ?? []
    const isPlain = ({ name, path }: Entry): number => Number(path === join(this.path, `${name}.js`))
    entries.sort((one, other) => isPlain(one) - isPlain(other))
    this.paths = new Map(entries.map(({ name, path }) => [name, path]))
    return [...this.paths.keys()]
  }

  private async read(name: string): Promise<FileEntrant> {
    if (!isBotName(name)) throw new Refusal((t) => `${name}.js: ${t.bots.badName}`)
    const source = this.unsaved.get(name)?.at(-1)?.source
    if (source === undefined) return readBotFile(this.pathOf(name), name)
    return { kind: 'file', name, ...(await withImports(this.pathOf(name), source)) }
  }

  /** If another editor got there first, its text stays, and the window's becomes a version. */
  private async writeEdits(name: string): Promise<void> {
    for (let edit; (edit = this.unsaved.get(name)?.[0]);) {
      const { from, source } = edit
      const held = await this.bytesOf(name)
      if (held && !holds(held, from) && !holds(held, source)) {
        const number = await this.keep(name, Buffer.from(source))
        this.writer.report.notice((t) => t.bots.changedOutside(name, number))
        this.onChange()
        if (edit.source !== source) continue
      } else {
        if (held && !holds(held, this.lastSaved.get(name))) await this.keep(name, held)
        await replaceFile(this.pathOf(name), source)
        this.lastSaved.set(name, source)
        // More may have been typed meanwhile.
        edit.from = source
        if (edit.source !== source) continue
      }
      const rest = this.unsaved.get(name)?.slice(1) ?? []
      if (rest.length > 0) this.unsaved.set(name, rest)
      else this.unsaved.delete(name)
    }
  }

  /** Fails if the file is there and cannot be read, so that it is then left alone. */
  private bytesOf(name: string): Promise<Buffer | undefined> {
    return readFile(this.pathOf(name)).catch(unlessMissing)
  }

  /** With what they import as it now is, or without if that cannot be read. Gives the version's number. */
  private async keep(name: string, bytes: Buffer): Promise<number> {
    return this.versionsOf(name).keep(
      bytes,
      await withImports(this.pathOf(name), decodeText(bytes)).catch(() => ({})),
    )
  }

  private versionsOf(name: string): Versions {
    return new Versions(join(this.path, VERSIONS, name))
  }

  private pathOf(name: string): string {
    return this.paths.get(name) ?? join(this.path, `${name}.js`)
  }
}
