import * as v from 'valibot'
import type { Conclusion } from '@core/lab/conclusion'
import { GAMES_LIMIT, planSchema, REPORT_FORMATS, trialSchema, type LabOffer } from '@core/lab/plan'
import { runId, runSchema, type LabRun, type RunList } from '@core/lab/run'
import type { BotFault, WatchedGame } from '@core/lab/bot-fault'
import { wholeNumber } from '@core/match/match'

const PICTURE_LIMIT = 20_000_000

const trialGame = v.object({ trial: trialSchema, index: v.pipe(wholeNumber, v.ltValue(GAMES_LIMIT)) })
const png = v.pipe(v.instance(Uint8Array), v.maxLength(PICTURE_LIMIT))
const svg = v.pipe(v.string(), v.maxLength(PICTURE_LIMIT))

export const LAB_REQUESTS = {
  'lab:offers': v.undefined(),
  'lab:run': planSchema,
  'lab:resume': runSchema,
  'lab:watch': trialGame,
  /** Asks for a folder of bots, which then comes as an event. */
  'lab:folder': v.undefined(),
  'lab:runs': v.undefined(),
  'lab:open': runId,
  'lab:keep': runSchema,
  'lab:delete': runId,
  'lab:conclude': runSchema,
  'lab:export': v.object({
    run: runSchema,
    format: v.picklist([...REPORT_FORMATS, 'rows', 'log', 'report']),
  }),
  'chart:copy': png,
  'chart:save': v.object({ title: v.pipe(v.string(), v.maxLength(500)), picture: v.union([png, svg]) }),
}

export type LabChannel = keyof typeof LAB_REQUESTS

/** A run, with what it comes to. */
export interface ConcludedRun {
  run: LabRun
  conclusion: Conclusion
  fault?: BotFault
}

/** `sofar` comes only when the figures have changed. */
export interface RunProgress {
  share: number
  sofar?: ConcludedRun
}

export interface LabAnswers {
  'lab:offers': LabOffer[]
  /** A cancelled run answers too, with what it has done. */
  'lab:run': ConcludedRun
  'lab:resume': ConcludedRun
  'lab:watch': WatchedGame
  'lab:runs': RunList
  'lab:open': LabRun
  'lab:conclude': Conclusion
}

export interface LabProgresses {
  'lab:run': RunProgress
  'lab:resume': RunProgress
  'lab:export': number
}
