/**
 * Writes the profile's files in the background, so that nothing waits for the disk. A write that fails is
 * reported and tried again: with the next one, after a pause, and at quit.
 */
import { rm } from 'node:fs/promises'
import type { Phrase } from '@core/contract/words'
import { patiently, replaceFile } from '../files/write'

const RETRY_MS = 5000

/** How a store tells the player what happened to a file. */
export interface StorageReport {
  notice(phrase: Phrase): void
  /** The store carries on from memory. */
  cannotWrite(path: string, error: unknown): void
  /** All that could not be written has been. */
  canWriteAgain(): void
}

interface Write {
  path: string
  run(): Promise<void>
}

interface Queue {
  waiting: Write[]
  draining?: Promise<void>
}

export class Writer {
  private readonly queues = new Map<string, Queue>()
  private retry: NodeJS.Timeout | undefined

  constructor(readonly report: StorageReport) {}

  replace(path: string, text: string, queue = path): void {
    this.schedule(path, () => replaceFile(path, text), queue)
  }

  remove(path: string, queue = path): void {
    this.schedule(path, () => rm(path, { force: true }), queue)
  }

  /**
   * The writes of one queue reach the disk in the order asked, and none before those ahead of it have.
   * Of several in a row to one file, only the last need run.
   */
  schedule(path: string, run: () => Promise<void>, name = path): void {
    const queue = this.queues.get(name) ?? { waiting: [] }
    this.queues.set(name, queue)
    if (queue.waiting.at(-1)?.path === path) queue.waiting.pop()
    queue.waiting.push({ path, run })
    void this.drain(queue)
  }

  /** Tries whatever is still to be written, and gives whether all of it was. */
  async flush(): Promise<boolean> {
    await Promise.all([...this.queues.values()].map(({ draining }) => draining))
    await Promise.all([...this.queues.values()].map((queue) => this.drain(queue)))
    return this.isDone
  }

  private get isDone(): boolean {
    return [...this.queues.values()].every(({ waiting }) => waiting.length === 0)
  }

  private drain(queue: Queue): Promise<void> {
    // It starts in the next turn of the event loop, after the move that caused it has been answered.
    return (queue.draining ??= new Promise(setImmediate).then(() => this.writeAll(queue)))
  }

  private async writeAll(queue: Queue): Promise<void> {
    while (queue.waiting.length > 0) {
      const [write] = queue.waiting
      try {
        await patiently(write.run)
        if (queue.waiting[0] === write) queue.waiting.shift()
      } catch (error) {
        this.report.cannotWrite(write.path, error)
        clearTimeout(this.retry)
        this.retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
        break
      }
    }
    queue.draining = undefined
    if (!this.retry || !this.isDone) return
    clearTimeout(this.retry)
    this.retry = undefined
    this.report.canWriteAgain()
  }
}
