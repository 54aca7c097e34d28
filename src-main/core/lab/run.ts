/** A run as it is kept: what was asked, with the text of its bots, and the sums that it came to. */
import * as v from 'valibot'
import { withAbsent } from '@core/contract/options'
import { findGame } from '@core/games'
import { setupEntries, timestamp, wholeNumber } from '@core/match/match'
import { parseVersioned, type Unreadable } from '@core/match/upgrade'
import { faultEntries } from './bot-fault'
import { GAMES_LIMIT, planSchema, trialsOf, type Plan } from './plan'
import { gamesPlayed, type TrialResult } from './results'

export const RUN_FORMAT = 2
export const TITLE_LIMIT = 120
const ENDINGS = ['finished', 'cancelled', 'fault'] as const

export interface LabRun {
  format: typeof RUN_FORMAT
  id: string
  /** Empty until the user gives one. */
  title: string
  /** Milliseconds since 1970. */
  startedAt: number
  /** Played again, it comes to the same results. */
  plan: Plan
  ending: (typeof ENDINGS)[number]
  /** Of one that was cancelled or cut off: the `games` that its plan had, and that it can be resumed to. */
  goal?: number
  /** By trial. */
  results: TrialResult[]
}

/** Enough to list it by. */
export interface RunSummary
  extends
    Pick<LabRun, 'id' | 'title' | 'startedAt'>,
    Pick<Plan, 'question'>,
    Pick<Plan['trial'], 'game' | 'players'> {
  games: number
}

export interface RunList {
  /** The latest first. */
  runs: RunSummary[]
  /** The names of files that are damaged, or from a newer version. */
  unreadable: string[]
}

export function runFileName(id: string): string {
  return `${id}.json`
}

export function summariseRun({
  id,
  title,
  startedAt,
  plan: { question, trial },
  results,
}: LabRun): RunSummary {
  return {
    id,
    title,
    startedAt,
    question,
    game: trial.game,
    players: trial.players,
    games: gamesPlayed(results),
  }
}

/** It names a file. */
export const runId = v.pipe(v.string(), v.uuid())

const counts = v.record(v.pipe(v.string(), v.regex(/^-?\d{1,9}$/)), wholeNumber)
const wholeNumbers = v.array(wholeNumber)
// JSON has no infinities, which are the least and the greatest of nothing.
const momentsEntries = {
  count: wholeNumber,
  sum: v.number(),
  squares: v.number(),
  min: v.nullable(v.number(), Infinity),
  max: v.nullable(v.number(), -Infinity),
}
const moments = v.object(momentsEntries)
const lengths = v.object({
  ...momentsEntries,
  histogram: counts,
  shortest: wholeNumber,
  longest: wholeNumber,
})

const scoreSchema = v.object({
  wins: wholeNumber,
  draws: wholeNumber,
  losses: wholeNumber,
  forfeits: wholeNumber,
  finished: wholeNumber,
  streak: wholeNumber,
  faults: v.array(v.object({ ...faultEntries, index: wholeNumber })),
  clock: v.object({ moves: wholeNumber, milliseconds: v.number() }),
  loss: v.optional(v.object({ index: wholeNumber, moves: v.array(v.unknown()) })),
})

const resultSchema = v.object({
  tally: v.object({
    games: wholeNumber,
    unfinished: wholeNumber,
    draws: wholeNumber,
    turns: lengths,
    turnsToWin: lengths,
    seats: wholeNumbers,
    players: v.array(
      v.object({
        wins: wholeNumber,
        placing: moments,
        placings: wholeNumbers,
        figures: v.record(v.string(), moments),
      }),
    ),
  }),
  lengthChange: moments,
  meritChange: moments,
  margins: counts,
  overall: v.optional(v.pipe(v.array(v.object({ leads: v.number(), products: v.number() })), v.length(2))),
  lost: v.pipe(v.array(wholeNumbers), v.length(2)),
  scores: v.optional(v.pipe(v.array(scoreSchema), v.length(2))),
})

function fitsPlan({ plan, results }: LabRun): boolean {
  const trials = trialsOf(plan)
  return (
    results.length === trials.length &&
    results.every(({ tally: { seats, players } }, number) =>
      [seats, players, ...players.map(({ placings }) => placings)].every(
        ({ length }) => length === trials[number].players.length,
      ),
    )
  )
}

export const runSchema: v.GenericSchema<unknown, LabRun> = v.pipe(
  v.object({
    format: v.literal(RUN_FORMAT),
    id: runId,
    title: v.pipe(v.string(), v.maxLength(TITLE_LIMIT)),
    startedAt: timestamp,
    plan: planSchema,
    ending: v.picklist(ENDINGS),
    goal: v.optional(v.pipe(wholeNumber, v.maxValue(GAMES_LIMIT))),
    results: v.array(resultSchema),
  }),
  v.check((run) => fitsPlan(run)),
)

const outline = v.looseObject({
  format: v.literal(RUN_FORMAT),
  plan: v.looseObject({ trial: v.looseObject({ game: v.string(), options: setupEntries.options }) }),
})

const firstFormat = v.looseObject({ format: v.literal(1) })

/** The first format lacks only what is optional in this one. Options added since take their absent values. */
export function readRun(data: unknown): LabRun | Unreadable {
  const stored = parseVersioned(outline, v.is(firstFormat, data) ? { ...data, format: RUN_FORMAT } : data)
  if (typeof stored === 'string') return stored
  const { plan } = stored
  const options = withAbsent(findGame(plan.trial.game)?.fields ?? {}, plan.trial.options)
  const read = v.safeParse(
    runSchema,
    { ...stored, plan: { ...plan, trial: { ...plan.trial, options } } },
    { abortEarly: true },
  )
  return read.success ? read.output : 'damaged'
}
