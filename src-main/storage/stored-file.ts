/** A file of the profile that is read whole and replaced whole. */
import { readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { parseJson } from '@core/contract/json'
import type { Phrase } from '@core/contract/words'
import type { Unreadable } from '@core/match/upgrade'
import { isMissing } from '../files/errors'
import { decodeText } from '../files/read'
import { keepAside, replaceFile } from '../files/write'
import type { Writer } from './writer'

export type Parse<Data> = (data: unknown) => Data | Unreadable

/** The one reader of versioned files. `undefined` if there is none. */
export function readStored<Data extends object>(
  path: string,
  parse: Parse<Data>,
  read = (): unknown => parseJson(decodeText(readFileSync(path))),
): Data | Unreadable | undefined {
  try {
    return parse(read())
  } catch (error) {
    return isMissing(error) ? undefined : 'damaged'
  }
}

type Notice = (keptAs: string, why: Unreadable) => Phrase

export class StoredFile<Data extends object> {
  /** Kept in memory too, so that play goes on even if the disk cannot be written. */
  value: Data | undefined
  private unreadable: Unreadable | undefined

  constructor(
    readonly path: string,
    parse: Parse<Data>,
    private readonly writer: Writer,
    private readonly notice: Notice,
  ) {
    const found = readStored(path, parse)
    if (typeof found === 'string') this.unreadable = found
    else this.value = found
  }

  /** `undefined` removes the file. */
  save(value: Data | undefined, queue?: string): void {
    this.value = value
    const write = async (): Promise<void> => {
      this.setAside()
      await (value ? replaceFile(this.path, JSON.stringify(value)) : rm(this.path, { force: true }))
    }
    this.writer.schedule(this.path, write, queue)
  }

  /** Nothing is written over a file that could not be read: it is moved, and the player is told. */
  setAside(): void {
    const why = this.unreadable
    const keptAs = why && keepAside(this.path, why)
    this.unreadable = undefined
    if (keptAs) this.writer.report.notice(this.notice(keptAs, why))
  }
}

/** Files of one kind, by path. Each is read when it is first asked for. */
export function storedFiles<Data extends object>(
  parse: Parse<Data>,
  writer: Writer,
  notice: Notice,
): (path: string) => StoredFile<Data> {
  const files = new Map<string, StoredFile<Data>>()
  return (path) => {
    if (!files.has(path)) files.set(path, new StoredFile(path, parse, writer, notice))
    return files.get(path) as StoredFile<Data>
  }
}
