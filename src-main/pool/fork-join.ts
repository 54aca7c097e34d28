import { setMaxListeners } from 'node:events'

/** How many pieces each worker may be ahead of the oldest unfinished one, which bounds memory. */
const LEAD = 4

export interface ForkJoin<Piece, Result> {
  pieces: Iterable<Piece>
  workers: number
  signal?: AbortSignal
  run(piece: Piece, signal: AbortSignal): Promise<Result>
  /** Gets the results in the order of the pieces, so a cancelled run leaves an unbroken prefix. */
  join(result: Result, piece: Piece): void | Promise<void>
}

export async function forkJoin<Piece, Result>({
  pieces,
  workers,
  signal,
  run,
  join,
}: ForkJoin<Piece, Result>): Promise<void> {
  const stop = new AbortController()
  const shared = AbortSignal.any(signal ? [signal, stop.signal] : [stop.signal])
  setMaxListeners(workers + 1, shared)
  const waiting = pieces[Symbol.iterator]()
  const started: { piece: Piece; result: Promise<Result> }[] = []
  let running = 0

  function fill(): void {
    while (running < workers && started.length < workers * LEAD && !stop.signal.aborted) {
      const { done, value: piece } = waiting.next()
      if (done) return
      running++
      const result = run(piece, shared)
      started.push({ piece, result })
      // A failure is met when its turn comes to be joined.
      result.then(
        () => {
          running--
          fill()
        },
        () => undefined,
      )
    }
  }

  try {
    for (fill(); started.length > 0; fill()) {
      await join(await started[0].result, started[0].piece)
      started.shift()
    }
  } finally {
    stop.abort()
  }
}
