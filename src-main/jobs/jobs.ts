/** Everything that a utility process can be asked to do. */
import { habits } from './habits'
import { BOT_JOBS } from './bots'
import { HISTORY_JOBS } from '../storage/history-jobs'
import { LAB_JOBS } from './lab'
import { checkLog, findLoggedGame } from './game-log'
import { HAND_HISTORY_JOBS } from './hand-history'
import { PRACTICE_JOBS } from './practice'
import { makePuzzles } from './puzzle'
import { rankLines } from './rank'
import { readMatchFile } from './match-files'
import { replayFile } from './replay'
import { REVIEW_JOBS } from './review'
import { continueHistory, solveSecrets } from './solve'
import { TABLE_JOBS } from './table'

export const JOBS = {
  ...TABLE_JOBS,
  ...LAB_JOBS,
  ...BOT_JOBS,
  ...HISTORY_JOBS,
  ...PRACTICE_JOBS,
  ...REVIEW_JOBS,
  ...HAND_HISTORY_JOBS,
  habits,
  solveSecrets,
  continueHistory,
  makePuzzles,
  rankLines,
  checkLog,
  replayFile,
  readMatchFile,
  findLoggedGame,
}

type AllJobs = typeof JOBS

declare module '../pool/protocol' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Jobs extends AllJobs {}
}
