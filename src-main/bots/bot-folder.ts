/**
 * One game's bots in the profile, as plain files that any editor may change: `NAME.js`, with its earlier
 * texts in `versions/NAME/1.js`, `2.js` and so on. No text is written over or removed before its bytes are kept
 * there, unless the editor in the window has just written it.
 */
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type BotVersion, isBotName } from '@core/api/bots'
import { BOT_NAME_LIMIT, type BotEntrant, type FileEntrant, textOf } from '@core/contract/entrant'
import { Refusal } from '@core/contract/refusal'
import { isMissing, readFailure, writeFailure } from '../files/errors'
import { decodeText } from '../files/read'
import { replaceFile } from '../files/write'
import { oneAtATime } from '../storage/one-at-a-time'
import type { Writer } from '../storage/writer'
import { readBotFile } from './read-file'

const VERSIONS_OFFERED = 30

/** A change made in the window, to the text that the window had. */
interface Edit {
  from: string
  source: string
}

function holds(bytes: Buffer, text: string | undefined): boolean {
  return text !== undefined && decodeText(bytes) === decodeText(Buffer.from(text))
}

function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error
}

async function namesIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder).catch(unlessMissing)) ?? []
  return files.flatMap((file) => /^([^.].*)\.js$/s.exec(file)?.[1] ?? [])
}

export class BotFolder {
  /** These are by name. Edits wait here, oldest first, for as long as the disk refuses them. */
  private readonly unsaved = new Map<string, Edit[]>()
  private readonly lastSaved = new Map<string, string>()
  private readonly toKeep = new Map<string, Set<string>>()
  private readonly lastKept = new Map<string, string>()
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
      const stored = await namesIn(this.path).catch((error) => Promise.reject(readFailure(this.path, error)))
      const names = [...new Set([...stored, ...this.unsaved.keys()])]
      names.sort(new Intl.Collator('en', { numeric: true }).compare)
      return Promise.all(
        names.map((name) => this.read(name).catch((problem: Refusal) => ({ name, problem }))),
      )
    })
  }

  /** `undefined` if it is gone, or is no text. */
  async toPlay(name: string): Promise<FileEntrant | undefined> {
    const bot = await this.inTurn(() => this.read(name)).catch(() => undefined)
    if (bot) this.keepVersion(bot)
    return bot
  }

  /** Under a name that is free, which it gives. */
  add(wanted: string, source: string): Promise<string> {
    return this.inTurn(async () => {
      if ((await this.read(wanted).catch(() => undefined))?.source === source) return wanted
      const taken = [...(await namesIn(this.path)), ...this.unsaved.keys()].map((name) => name.toLowerCase())
      let name = wanted
      for (let copy = 2; taken.includes(name.toLowerCase()); copy++)
        name = `${wanted.slice(0, BOT_NAME_LIMIT - 5)}-${copy}`
      await replaceFile(this.pathOf(name), source)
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
  keepVersion({ name, source }: Pick<FileEntrant, 'name' | 'source'>): void {
    if (this.lastKept.get(name) === source) return
    this.lastKept.set(name, source)
    const texts = this.toKeep.get(name) ?? new Set()
    this.toKeep.set(name, texts.add(source))
    const keepAll = async (): Promise<void> => {
      for (const text of texts) {
        const held = await this.bytesOf(name)
        await this.keep(name, held && holds(held, text) ? held : Buffer.from(text))
        texts.delete(text)
      }
    }
    // After the edits before it, so that versions are numbered in the order of their texts.
    this.writer.schedule(this.versionsOf(name), () => this.inTurn(keepAll), this.pathOf(name))
  }

  /** Those of `bots` that are in the folder as they stand. */
  async keepVersions(bots: readonly BotEntrant[]): Promise<void> {
    const held = await this.list()
    for (const bot of held)
      if ('source' in bot && bots.some((each) => each.name === bot.name && textOf(each) === bot.source))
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
    const numbers = (await this.versionNumbers(name)).slice(0, VERSIONS_OFFERED)
    const files = await Promise.allSettled(numbers.map((number) => readBotFile(this.pathOf(name, number))))
    return files.flatMap((file, at) =>
      file.status === 'fulfilled' ? { number: numbers[at], source: file.value.source } : [],
    )
  }

  private async read(name: string): Promise<FileEntrant> {
    if (!isBotName(name)) throw new Refusal((t) => `${name}.js: ${t.bots.badName}`)
    const source = this.unsaved.get(name)?.at(-1)?.source
    return source === undefined ? readBotFile(this.pathOf(name)) : { kind: 'file', name, source }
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
  private bytesOf(name: string, version?: number): Promise<Buffer | undefined> {
    return readFile(this.pathOf(name, version)).catch(unlessMissing)
  }

  /** Gives the number of the version that holds these bytes. */
  private async keep(name: string, bytes: Buffer): Promise<number> {
    const numbers = await this.versionNumbers(name)
    for (const number of numbers.slice(0, VERSIONS_OFFERED))
      if ((await this.bytesOf(name, number))?.equals(bytes)) return number
    const next = (numbers.at(0) ?? 0) + 1
    await replaceFile(this.pathOf(name, next), (write) => write(bytes))
    return next
  }

  private async versionNumbers(name: string): Promise<number[]> {
    return (await namesIn(this.versionsOf(name)))
      .filter((each) => /^[1-9]\d{0,8}$/.test(each))
      .map(Number)
      .sort((one, other) => other - one)
  }

  private versionsOf(name: string): string {
    return join(this.path, 'versions', name)
  }

  private pathOf(name: string, version?: number): string {
    return version ? join(this.versionsOf(name), `${version}.js`) : join(this.path, `${name}.js`)
  }
}
