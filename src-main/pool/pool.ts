/**
 * The utility processes. One stays warm for moves and hints, and one holds the history; others start on
 * demand and end when idle. A process that dies is replaced, and its job is tried once more.
 */
import type { Language } from '@core/messages/languages'
import { WarmWorkers } from './warm-workers'
import type { JobInput, JobName, JobOutput, JobRequest, OnProgress } from './protocol'
import { Cancelled, Worker, WorkerDied, type Child } from './worker'

export { Cancelled }

/** A bot at a table moves every few seconds, and should find its process still there. */
const IDLE_MS = { background: 4000, bots: 30_000 }

type OnDemand = keyof typeof IDLE_MS
export type Role = 'warm' | 'history' | OnDemand

export interface RunOptions {
  signal?: AbortSignal
  /** If not the window's. */
  language?: Language
  onProgress?: OnProgress
}

type RunJob = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: RunOptions,
) => Promise<JobOutput<Name>>

export class Pool {
  private readonly workers = new Set<Worker>()
  private readonly idle = { background: new Set<Worker>(), bots: new Set<Worker>() }
  private readonly warm = new WarmWorkers(
    () => this.start('warm'),
    (worker) => worker.run(this.request('warmUp', undefined)),
  )
  private historyWorker: Worker | undefined
  private lastId = 0
  private closed = false

  /** For moves and hints, and whatever else the player is waiting on. Cancelling skips a job that has not started. */
  readonly quick = this.withRetry((request, { signal, onProgress }) =>
    this.warm.use((worker) => worker.run(request, onProgress), signal),
  )

  /** On a process of its own. Cancelling ends that process. */
  readonly background = this.withRetry((request, options) => this.alone('background', request, options))

  /** The same for users' bots, whose processes never serve anything else. */
  readonly isolated = this.withRetry((request, options) => this.alone('bots', request, options))

  /** On the process that keeps the history's index. Its jobs cannot be cancelled. */
  readonly history = this.withRetry((request, { onProgress }) => {
    if (!this.historyWorker?.alive) this.historyWorker = this.start('history')
    return this.historyWorker.run(request, onProgress)
  })

  constructor(
    private readonly spawn: (role: Role) => Child,
    private readonly language: () => Language,
  ) {}

  close(): void {
    this.closed = true
    this.warm.close()
    for (const worker of this.workers) worker.kill(new Cancelled())
  }

  private start(role: Role): Worker {
    for (const worker of this.workers) if (!worker.alive) this.workers.delete(worker)
    const worker = new Worker(this.spawn(role))
    this.workers.add(worker)
    return worker
  }

  private request(name: JobName, input: unknown, language = this.language()): JobRequest {
    return { id: ++this.lastId, name, input, language }
  }

  private withRetry(run: (request: JobRequest, options: RunOptions) => Promise<unknown>): RunJob {
    return async (name, input, options = {}) => {
      for (let retried = false; ; retried = true) {
        if (this.closed || options.signal?.aborted) throw new Cancelled()
        try {
          return (await run(this.request(name, input, options.language), options)) as never
        } catch (error) {
          if (retried || !(error instanceof WorkerDied)) throw error
        }
      }
    }
  }

  private async alone(
    role: OnDemand,
    request: JobRequest,
    { signal, onProgress }: RunOptions,
  ): Promise<unknown> {
    const idle = this.idle[role]
    for (const each of idle) if (!each.alive) idle.delete(each)
    const worker = [...idle].at(-1) ?? this.start(role)
    idle.delete(worker)
    const cancel = (): void => worker.kill(new Cancelled())
    signal?.addEventListener('abort', cancel)
    try {
      return await worker.run(request, onProgress)
    } finally {
      signal?.removeEventListener('abort', cancel)
      idle.add(worker)
      worker.retireAfter(IDLE_MS[role])
    }
  }
}
