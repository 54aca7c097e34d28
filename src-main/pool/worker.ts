import { Refusal } from '@core/contract/refusal'
import type { JobMessage, JobRequest, OnProgress } from './protocol'

/** As much of a utility process as the pool needs. */
export interface Child {
  postMessage(request: JobRequest): void
  on(event: 'message', listener: (message: JobMessage) => void): unknown
  on(event: 'exit', listener: () => void): unknown
  kill(): void
}

export class Cancelled extends Refusal {
  constructor() {
    super((t) => t.notices.cancelled)
  }
}

export class WorkerDied extends Refusal {
  constructor() {
    super((t) => t.notices.workerDied)
  }
}

interface Running {
  resolve(output: unknown): void
  reject(error: unknown): void
  onProgress?: OnProgress
}

/** One utility process, seen as a function. */
export class Worker {
  alive = true
  /** Whether it has been heard from. */
  hasStarted = false
  private readonly running = new Map<number, Running>()
  private retirement: NodeJS.Timeout | undefined

  constructor(private readonly child: Child) {
    child.on('message', (message) => this.receive(message))
    child.on('exit', () => this.end(new WorkerDied()))
  }

  run(request: JobRequest, onProgress?: OnProgress): Promise<unknown> {
    clearTimeout(this.retirement)
    return new Promise((resolve, reject) => {
      this.child.postMessage(request)
      this.running.set(request.id, { resolve, reject, onProgress })
    })
  }

  /** Unless it is given another job first. */
  retireAfter(milliseconds: number): void {
    if (this.alive) this.retirement = setTimeout(() => this.kill(), milliseconds).unref()
  }

  /** A busy loop cannot hear a message, so this is how work is cancelled. */
  kill(reason?: unknown): void {
    if (!this.alive) return
    this.end(reason)
    this.child.kill()
  }

  private end(reason: unknown): void {
    this.alive = false
    for (const { reject } of this.running.values()) reject(reason)
    this.running.clear()
  }

  private receive(message: JobMessage): void {
    this.hasStarted = true
    if (message.type === 'started') return
    const running = this.running.get(message.id)
    if (message.type === 'progress') return running?.onProgress?.(message.share, message.soFar)
    this.running.delete(message.id)
    if (message.type === 'done') running?.resolve(message.output)
    else running?.reject(new Refusal(() => message.message))
  }
}
