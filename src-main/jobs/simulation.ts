/** Runs a Lab plan over the pool, for the window and the command line alike. */
import { availableParallelism } from 'node:os'
import type { Plan } from '@core/lab/plan'
import type { Chunk } from '@core/lab/simulate'
import { addTally, emptyTally, type Tally } from '@core/lab/tally'
import { forkJoin } from './fork-join'
import { Cancelled, type Pool } from './pool'

/** Keeps a piece of a log to a few megabytes. */
const LOG_CHUNK_LIMIT = 500

export interface SimulationOptions {
  workers?: number
  signal?: AbortSignal
  /** Gets the tallies so far, by trial. They go on changing. */
  onProgress?: (tallies: Tally[]) => void
  writeLog?: (text: string) => Promise<void>
}

/** The trials take turns, so that a cancelled comparison has as many games of each. */
function* chunksOf(
  { trials, games }: Plan,
  size: number,
  withLog: boolean,
): Generator<Chunk & { number: number }> {
  for (let first = 0; first < games; first += size) {
    const count = Math.min(size, games - first)
    for (const [number, trial] of trials.entries()) yield { number, trial, first, count, withLog }
  }
}

/** Cancelling is no failure: the answer holds the games that were done by then. */
export async function runSimulation(pool: Pool, plan: Plan, options: SimulationOptions): Promise<Tally[]> {
  const { workers = availableParallelism(), signal, onProgress, writeLog } = options
  const tallies = plan.trials.map(({ players }) => emptyTally(players.length))
  const sizes = await Promise.all(plan.trials.map((trial) => pool.quick('chunkSize', trial)))
  const size = Math.max(1, Math.floor(Math.min(...sizes, writeLog ? LOG_CHUNK_LIMIT : Infinity)))
  try {
    await forkJoin({
      pieces: chunksOf(plan, size, writeLog !== undefined),
      workers,
      signal,
      run: (chunk, stop) => pool.background('simulate', chunk, { signal: stop }),
      async join({ tally, log }, { number }) {
        addTally(tallies[number], tally)
        await writeLog?.(log)
        onProgress?.(tallies)
      },
    })
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error
  }
  return tallies
}
