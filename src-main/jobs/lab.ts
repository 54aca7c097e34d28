import type { Measurement } from '@core/contract/experiment'
import { GAME_IDS, loadEngine } from '@core/games'
import { conclude, metricsOf } from '@core/lab/conclusion'
import { gameOf, type TrialGame } from '@core/lab/deals'
import { entrantsOf, hasBots } from '@core/lab/lineup'
import { trialsOf, type Plan, type ReportFormat, type Trial } from '@core/lab/plan'
import type { TrialResult } from '@core/lab/results'
import {
  experimentOf,
  labOffer,
  simulateChunk,
  trialMatch,
  type Chunk,
  type OnGame,
} from '@core/lab/simulate'
import type { WatchedGame } from '@core/lab/bot-fault'
import type { RowLayout } from './lab-export'
import { listRuns, readRunFile } from './lab-runs'
import type { JobContext } from '../pool/protocol'

interface Played {
  plan: Plan
  results: TrialResult[]
}

const exporter = (): Promise<typeof import('./lab-export')> => import('./lab-export')

export const LAB_JOBS = {
  labOffers: async () =>
    (await Promise.all(GAME_IDS.map(loadEngine))).filter(({ experiment }) => experiment).map(labOffer),

  async preparePlan(plan: Plan, { t }: JobContext) {
    const experiment = experimentOf(await loadEngine(plan.trial.game))
    const sizes = trialsOf(plan).map(({ players, options }) => experiment.chunkSize(players, options))
    return { chunkSize: Math.min(...sizes), metrics: metricsOf(experiment, plan, t) }
  },

  async simulate({ rows, ...chunk }: Chunk & { rows?: RowLayout }) {
    const engine = await loadEngine(chunk.trial.game)
    const games: [TrialGame, Measurement][] = []
    const onGame: OnGame | undefined = rows && ((...game) => games.push(game))
    const result = hasBots(chunk.trial)
      ? await (await import('../bots/batch')).playChunk(engine, chunk, onGame)
      : simulateChunk(engine, chunk, onGame)
    return { ...result, rows: rows ? (await exporter()).gameRows(chunk.trial, rows, games) : '' }
  },

  async watchGame({ trial, index }: { trial: Trial; index: number }): Promise<WatchedGame> {
    const engine = await loadEngine(trial.game)
    return hasBots(trial)
      ? (await import('../bots/play')).watchGame(engine, entrantsOf(trial), gameOf(trial, index))
      : { match: trialMatch(engine, trial, index), notes: [] }
  },

  conclude: async ({ plan, results }: Played, { t }: JobContext) =>
    conclude(experimentOf(await loadEngine(plan.trial.game)), plan, results, t),

  async writeReport({ plan, results, format }: Played & { format: ReportFormat }, { t }: JobContext) {
    const experiment = experimentOf(await loadEngine(plan.trial.game))
    return (await exporter()).writeReport(experiment, conclude(experiment, plan, results, t), format)
  },

  tournamentReport: async ({ title, ...played }: Played & { title?: string }, { t }: JobContext) =>
    (await import('./tournament-report')).tournamentReport(
      await loadEngine(played.plan.trial.game),
      played,
      t,
      title,
    ),

  listRuns,
  readRunFile,
}
