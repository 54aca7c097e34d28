/** Runs a Lab plan over the pool, for the window and the command line alike. */
import { availableParallelism } from 'node:os'
import { hasBots } from '@core/lab/lineup'
import { hasForfeits, pairsOf, trialsOf, type Plan, type Trial } from '@core/lab/plan'
import {
  addRound,
  emptyResults,
  gamesReached,
  isSettled,
  roundsOf,
  type TrialResult,
} from '@core/lab/results'
import type { ChunkResult } from '@core/lab/simulate'
import type { BotFault, WatchedGame } from '@core/lab/bot-fault'
import { forkJoin } from '../pool/fork-join'
import type { JobInput } from '../pool/protocol'
import { Cancelled, type Pool } from '../pool/pool'
import { Streaks } from './streaks'

/** Keeps a piece of a log, or of the matches, to a few megabytes. */
const LOG_CHUNK_LIMIT = 500
/** Nothing is known of a user's bot's speed. */
const BOT_CHUNK_LIMIT = 100
/** Sums are small, so a tournament can get far ahead of a batch in which a bot hangs. */
const TOURNAMENT_LEAD = 500

type Write = (text: string) => Promise<void>

export interface SimulationOptions {
  workers?: number
  signal?: AbortSignal
  /** What a run of this plan had come to when it was stopped. It goes on from there. */
  from?: TrialResult[]
  /** The results go on changing. `share` is of the most that may be played. */
  onProgress?: (results: TrialResult[], share: number) => void
  writeLog?: Write
  /** Gets CSV with a row a game. */
  writeRows?: Write
  writeMatches?: (matches: WatchedGame[]) => Promise<void>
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
  /** In a tournament, its players' places. */
  pair: number[]
}

type Played = ChunkResult & { rows: string }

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
  const done: Simulated = { results: structuredClone(options.from) ?? emptyResults(plan), isCancelled: false }
  const pairs = plan.question === 'tournament' ? pairsOf(plan.trial.players) : []
  const streaks = hasForfeits(plan) && hasBots(plan.trial) ? new Streaks(plan.trial, done.results) : undefined
  const isOpen = (number: number): boolean => !isSettled(plan, done.results[number], metrics[number])
  let open = new Set([...trials.keys()].filter(isOpen))
  let round: ChunkResult[] = []
  let inRound = 0

  function* pieces(): Generator<Piece> {
    const reached = gamesReached(done.results)
    for (const games of roundsOf(plan, size)) {
      if (games.first < reached) continue
      const numbers = [...open]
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
        const pair = [...(pairs.at(number) ?? [])]
        streaks?.schedule(pair)
        yield { number, chunk, pair, endsRound: number === numbers.at(-1) }
      }
    }
  }

  function play({ chunk }: Piece, stop: AbortSignal | undefined): Promise<Played> {
    return runnerOf(pool, chunk.trial)('simulate', chunk, { signal: stop })
  }

  async function run(piece: Piece, stop: AbortSignal): Promise<Played> {
    piece.chunk.streaks = streaks?.guess(piece.pair)
    const played = await play(piece, stop)
    streaks?.ended(piece.pair, played.scores ?? [])
    return played
  }

  async function checked(played: Played, piece: Piece): Promise<Played> {
    if (!streaks) return played
    const before = streaks.before(piece.pair)
    const wasGuessed = before.join() === piece.chunk.streaks?.join()
    const sure = wasGuessed
      ? played
      : await play({ ...piece, chunk: { ...piece.chunk, streaks: before } }, signal)
    streaks.joined(piece.pair, sure.scores ?? [], wasGuessed)
    return sure
  }

  async function join(played: Played, piece: Piece): Promise<void> {
    const { number, chunk, endsRound } = piece
    // It may have been started before its pair was settled.
    if (open.has(number)) {
      const { log, rows, matches = [], ...sums } = await checked(played, piece)
      round[number] = { ...sums, log: '' }
      inRound++
      done.fault = sums.fault
      await writeLog?.(log)
      await writeRows?.(rows)
      await writeMatches?.(matches)
    }
    const left = open.size * (plan.games - chunk.first) - inRound * chunk.count
    if (endsRound || done.fault) {
      addRound(plan, done.results, round, metrics)
      ;[round, inRound] = [[], 0]
      open = new Set([...open].filter(isOpen))
    }
    onProgress?.(done.results, 1 - left / plan.games / trials.length)
    if (done.fault || open.size === 0) throw new Cancelled()
  }

  try {
    const lead = streaks && !writeLog && !writeMatches ? TOURNAMENT_LEAD : undefined
    const isReady = ({ pair }: Piece): boolean => streaks?.isReady(pair) ?? true
    await forkJoin({ pieces: pieces(), workers, lead, signal, isReady, run, join })
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error
    done.isCancelled = !done.fault && open.size > 0
  }
  return done
}
