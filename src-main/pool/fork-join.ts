import { setMaxListeners } from 'node:events'

/** How many pieces each worker may be ahead of the oldest unfinished one, which bounds memory. */
const LEAD = 4

export interface ForkJoin<Piece, Result> {
  pieces: Iterable<Piece>
  workers: number
  /** In place of the usual, for results that are small. */
  lead?: number
  signal?: AbortSignal
  /** A piece that must wait for earlier ones is passed by later ones meanwhile. */
  isReady?(piece: Piece): boolean
  run(piece: Piece, signal: AbortSignal): Promise<Result>
  /** Gets the results in the order of the pieces, so a cancelled run leaves an unbroken prefix. */
  join(result: Result, piece: Piece): void | Promise<void>
}

interface Turn<Piece, Result> {
  piece: Piece
  result?: Promise<Result>
}

export async function forkJoin<Piece, Result>({
  pieces,
  workers,
  lead = LEAD,
  signal,
  isReady = () => true,
  run,
  join,
}: ForkJoin<Piece, Result>): Promise<void> {
  const stop = new AbortController()
  const shared = AbortSignal.any(signal ? [signal, stop.signal] : [stop.signal])
  setMaxListeners(workers + 1, shared)
  const coming = pieces[Symbol.iterator]()
  const unjoined: Turn<Piece, Result>[] = []
  const held: Turn<Piece, Result>[] = []
  let running = 0

  function nextReady(): Turn<Piece, Result> | undefined {
    const at = held.findIndex(({ piece }) => isReady(piece))
    if (at >= 0) return held.splice(at, 1)[0]
    while (unjoined.length < workers * lead) {
      const { done, value: piece } = coming.next()
      if (done) break
      const turn = { piece }
      unjoined.push(turn)
      if (isReady(piece)) return turn
      held.push(turn)
    }
    return undefined
  }

  function start(turn: Turn<Piece, Result>): Promise<Result> {
    running++
    turn.result = run(turn.piece, shared)
    // A failure is met when its turn comes to be joined.
    turn.result.then(
      () => {
        running--
        fill()
      },
      () => undefined,
    )
    return turn.result
  }

  function fill(): void {
    for (let turn; running < workers && !stop.signal.aborted && (turn = nextReady());) void start(turn)
  }

  try {
    for (fill(); unjoined.length > 0; fill()) {
      const [oldest] = unjoined
      await join(await (oldest.result ?? start(held.splice(0, 1)[0])), oldest.piece)
      unjoined.shift()
    }
  } finally {
    stop.abort()
  }
}
