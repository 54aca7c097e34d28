/**
 * The processes for moves and hints. One is enough nearly always. When a job is held up behind another, a spare
 * is started, and the job goes to whichever process is free first.
 */
import { Cancelled, type Worker } from './worker'

/** Most jobs are over sooner than this, and far sooner than a process starts. */
const PATIENCE_MS = 50
const SPARE_IDLE_MS = 30_000
const MOST_PROCESSES = 4

interface Waiting {
  serve(worker: Worker): void
  cancel(): void
}

export class WarmWorkers {
  private workers: Worker[] = []
  private readonly busy = new Set<Worker>()
  private readonly waiting = new Set<Waiting>()
  private watch: NodeJS.Timeout | undefined

  constructor(
    private readonly start: () => Worker,
    private readonly warmUp: (worker: Worker) => Promise<unknown>,
  ) {}

  use(job: (worker: Worker) => Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const waiting: Waiting = {
        serve: (worker) => {
          signal?.removeEventListener('abort', waiting.cancel)
          this.occupy(worker, job).then(resolve, reject)
        },
        cancel: () => {
          this.waiting.delete(waiting)
          reject(new Cancelled())
        },
      }
      signal?.addEventListener('abort', waiting.cancel)
      this.waiting.add(waiting)
      this.serveWaiting()
    })
  }

  close(): void {
    for (const { cancel } of this.waiting) cancel()
  }

  private async occupy(worker: Worker, job: (worker: Worker) => Promise<unknown>): Promise<unknown> {
    this.busy.add(worker)
    try {
      return await job(worker)
    } finally {
      this.busy.delete(worker)
      if (worker !== this.workers.find(({ alive }) => alive)) worker.retireAfter(SPARE_IDLE_MS)
      this.serveWaiting()
    }
  }

  private serveWaiting(): void {
    for (const waiting of this.waiting) {
      this.workers = this.workers.filter(({ alive }) => alive)
      if (this.workers.length === 0) this.workers.push(this.start())
      const free = this.workers.find((worker) => !this.busy.has(worker))
      if (!free) break
      this.waiting.delete(waiting)
      waiting.serve(free)
    }
    clearTimeout(this.watch)
    if (this.waiting.size > 0) this.watch = setTimeout(() => this.addSpare(), PATIENCE_MS).unref()
  }

  private addSpare(): void {
    if (this.waiting.size === 0 || this.workers.length >= MOST_PROCESSES) return
    // A process that is still starting will be free before a new one could be.
    if (this.workers.some(({ hasStarted }) => !hasStarted)) return this.serveWaiting()
    const spare = this.start()
    this.workers.push(spare)
    this.occupy(spare, this.warmUp).catch(() => undefined)
  }
}
