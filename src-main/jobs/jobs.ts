/** Everything that a utility process can be asked to do. Others import only this file's types. */
import type { Payload } from '@core/api'
import { ENGINES, engineById } from '@core/games/engines'
import { drawOdds } from '@core/games/poker/odds/draw-odds'
import { rankLines } from '@core/games/poker/read-hands'
import type { Report } from '@core/lab/experiment'
import type { Trial } from '@core/lab/plan'
import { findings, writeReport, type ReportFormat } from '@core/lab/report'
import { experimentOf, labOffer, simulateChunk, trialMatch, type Chunk } from '@core/lab/simulate'
import type { Tally } from '@core/lab/tally'
import type { Match } from '@core/match'
import type { Messages } from '@core/messages'
import { chooseMove, giveHint, reviewMatch } from '@core/thinking'
import { findMatch, indexHistory } from '../storage/history-file'
import { exportHistory, importHistory } from '../storage/history-transfer'
import { continueHistory, solveSecrets } from './solve'
import { checkUnoLog, findUnoGame } from './uno-log'

export interface JobContext {
  say: Messages
  /** From 0 to 1. */
  progress: (share: number) => void
}

export const JOBS = {
  warmUp: () => undefined,

  move(match: Match, { say }: JobContext) {
    const started = performance.now()
    const thought = chooseMove(engineById(match.game), match, say)
    return { ...thought, milliseconds: performance.now() - started }
  },
  hint: (match: Match, { say }: JobContext) => giveHint(engineById(match.game), match, say),
  review: ({ match, from }: { match: Match; from: number }, { say, progress }: JobContext) =>
    reviewMatch(engineById(match.game), match, from, say, progress),

  solveSecrets,
  continueHistory,

  drawOdds: ({ hand, thrown }: Payload<'poker:odds'>) => drawOdds(hand, thrown),
  rankLines,

  labOffers: () => ENGINES.filter(({ experiment }) => experiment).map(labOffer),
  chunkSize: ({ game, players, options }: Trial) =>
    experimentOf(engineById(game)).chunkSize(players, options),
  simulate: (chunk: Chunk) => simulateChunk(engineById(chunk.trial.game), chunk),
  trialMatch: ({ trial, index }: { trial: Trial; index: number }) =>
    trialMatch(engineById(trial.game), trial, index),
  findings: (
    { trial, tally }: { trial: Pick<Trial, 'game' | 'seed' | 'players'>; tally: Tally },
    { say }: JobContext,
  ) => findings(experimentOf(engineById(trial.game)), trial, tally, say),
  writeReport: ({ report, format }: { report: Report; format: ReportFormat }) =>
    writeReport(experimentOf(engineById(report.game)), report, format),

  checkUnoLog,
  findUnoGame,

  indexHistory,
  findMatch,
  exportHistory,
  importHistory,
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
