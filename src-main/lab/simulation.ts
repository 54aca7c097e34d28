/** Runs a Lab plan over the pool, for the window and the command line alike. */
import { availableParallelism } from 'node:os'
import { hasBots } from '@core/lab/lineup'
import { trialsOf, type Plan, type Trial } from '@core/lab/plan'
import { addRound, emptyResults, isSettled, roundsOf, type TrialResult } from '@core/lab/results'
import type { ChunkResult } from '@core/lab/simulate'
import type { BotFault } from '@core/lab/bot-fault'
import type { Match } from '@core/match/match'
import { forkJoin } from '../pool/fork-join'
import type { JobInput } from '../pool/protocol'
import { Cancelled, type Pool } from '../pool/pool'

/** Keeps a piece of a log, or of the matches, to a few megabytes. */
const LOG_CHUNK_LIMIT = 500
/** Nothing is known of a user's bot's speed. */
const BOT_CHUNK_LIMIT = 100

type Write = (text: string) => Promise<void>

export interface SimulationOptions {
  workers?: number
  signal?: AbortSignal
  /** The results go on changing. `share` is of the most that may be played. */
  onProgress?: (results: TrialResult[], share: number) => void
  writeLog?: Write
  /** Gets CSV with a row a game. */
  writeRows?: Write
  writeMatches?: (matches: Match[]) => Promise<void>
}

export interface Simulated {
  /** By trial. */
  results: TrialResult[]
  isCancelled: boolean
  fault?: BotFault
}

interface Piece {
  number: number
  chunk: JobInput<'simulate'>
  endsRound: boolean
}

/** Users' bots never share a process with a game between computer players. */
export function runnerOf(pool: Pool, trial: Trial): Pool['background'] {
  return hasBots(trial) ? pool.isolated : pool.background
}

/**
 * Cancelling is no failure, and neither is a bot's fault: the answer holds what was done by then.
 * Rounds are added in order and whole, so the number of workers changes nothing, not even where a pair stops.
 */
export async function runSimulation(pool: Pool, plan: Plan, options: SimulationOptions): Promise<Simulated> {
  const { workers = availableParallelism(), signal, onProgress, writeLog, writeRows, writeMatches } = options
  const trials = trialsOf(plan)
  const { chunkSize, metrics } = await pool.background('preparePlan', plan)
  // A tournament looks at its pairs after each round, so a log must not change its rounds.
  const logLimit = (writeLog || writeMatches) && plan.question !== 'tournament' ? LOG_CHUNK_LIMIT : Infinity
  const size = Math.min(chunkSize, logLimit, trials.some(hasBots) ? BOT_CHUNK_LIMIT : Infinity)
  const isSideBySide = trials.length > 1 || plan.question === 'tournament'
  const seats = plan.trial.pairing === 'alone' ? 1 : Math.max(...trials.map(({ players }) => players.length))
  const done: Simulated = { results: emptyResults(plan), isCancelled: false }
  let open = [...trials.keys()]
  let round: ChunkResult[] = []

  function* pieces(): Generator<Piece> {
    for (const games of roundsOf(plan, size)) {
      const numbers = open
      if (numbers.length === 0) return
      for (const number of numbers) {
        const metric = metrics[number]
        const chunk = {
          ...games,
          trial: trials[number],
          withLog: writeLog !== undefined,
          withMatches: writeMatches !== undefined,
          metric: isSideBySide ? metric : undefined,
          rows: writeRows && { setup: number, seats, metric },
        }
        yield { number, chunk, endsRound: number === numbers.at(-1) }
      }
    }
  }

  async function join(
    result: ChunkResult & { rows: string },
    { number, chunk, endsRound }: Piece,
  ): Promise<void> {
    // It may have been started before its pair was settled.
    if (open.includes(number)) {
      round[number] = result
      done.fault = result.fault
      await writeLog?.(result.log)
      await writeRows?.(result.rows)
      await writeMatches?.(result.matches ?? [])
    }
    if (!endsRound && !done.fault) return
    addRound(plan, done.results, round, metrics)
    round = []
    open = open.filter((each) => !isSettled(plan, done.results[each], metrics[each]))
    const left = open.length * (1 - (chunk.first + chunk.count) / plan.games)
    onProgress?.(done.results, 1 - left / trials.length)
    if (done.fault || open.length === 0) throw new Cancelled()
  }

  try {
    await forkJoin({
      pieces: pieces(),
      workers,
      signal,
      run: ({ chunk }, stop) => runnerOf(pool, chunk.trial)('simulate', chunk, { signal: stop }),
      join,
    })
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error
    done.isCancelled = !done.fault && open.length > 0
  }
  return done
}
