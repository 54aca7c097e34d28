/** `hosted.json`, which is there from the opening of a table until its host closes it. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { rm } from 'node:fs/promises'
import { parseJson } from '@core/contract/json'
import type { Unreadable } from '@core/match/upgrade'
import { isMissing } from '../files/errors'
import { keepAside, replaceFile } from '../files/write'
import type { Writer } from '../storage/writer'
import { readParty, type PartyRecord } from './record'

export class PartyFile {
  private readonly path: string
  private latest: PartyRecord | undefined

  constructor(
    directory: string,
    private readonly writer: Writer,
  ) {
    this.path = join(directory, 'hosted.json')
  }

  /** One that cannot be used is moved aside, and the player is told. */
  load(): PartyRecord | undefined {
    const found = this.read()
    if (typeof found !== 'string') return found
    const keptAs = keepAside(this.path, found)
    if (keptAs) this.writer.report.notice((t) => t.hosting.unreadable[found](keptAs))
    return undefined
  }

  /** In the queue of its game, so that a match that has ended is in the history before the next is on disk. */
  save(record: PartyRecord): void {
    this.latest = record
    this.writer.schedule(this.path, () => this.write(), record.seating.game)
  }

  remove({ seating }: PartyRecord): void {
    this.latest = undefined
    this.writer.schedule(this.path, () => this.write(), seating.game)
  }

  private write(): Promise<void> {
    return this.latest ? replaceFile(this.path, JSON.stringify(this.latest)) : rm(this.path, { force: true })
  }

  private read(): PartyRecord | Unreadable | undefined {
    try {
      return readParty(parseJson(readFileSync(this.path, 'utf8')))
    } catch (error) {
      return isMissing(error) ? undefined : 'damaged'
    }
  }
}
