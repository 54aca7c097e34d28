/** What the Lab is asked to play. */
import * as v from 'valibot'
import { fileEntrantSchema, playerOf } from '@core/contract/entrant'
import type { Experiment } from '@core/contract/experiment'
import type { Options } from '@core/contract/options'
import type { Seed } from '@core/contract/random'
import type { Player } from '@core/contract/seats'
import type { Phrase } from '@core/contract/words'
import { gameById, GAME_IDS, type GameId } from '@core/games'
import { isValidSetup, setupEntries, wholeNumber } from '@core/match/match'
import { entrantsOf, plainName, type Lineup } from './lineup'

export const GAMES_LIMIT = 10_000_000
export const VARIANTS_LIMIT = 40
export const TOURNAMENT_PLAYERS = { min: 2, max: 100 }

export const REPORT_FORMATS = ['json', 'csv', 'classic'] as const
export type ReportFormat = (typeof REPORT_FORMATS)[number]

/** One set-up. Game i depends only on this and on i. */
export interface Trial extends Lineup {
  game: GameId
  options: Options
  seed: Seed
  fixedSeats: boolean
  /** Two players have every deal twice: with their seats swapped, or in a game for one, once each. */
  pairing?: 'swap' | 'alone'
}

/** What differs from the baseline. */
export interface Variant {
  set: Options
  players?: Player[]
}

/** A question. `games` is for each of its trials. `seats` is played as `simulate` is, and answered by seat. */
export type Plan = { trial: Trial; games: number } & (
  | { question: 'simulate' | 'seats' }
  | {
      question: 'tournament'
      untilClear: boolean /** In place of a forfeit, for the test of one bot. */
      stopsAtFault?: boolean
    }
  | { question: 'compare'; variants: Variant[] }
)

export type Question = Plan['question']

/** What a form or a command needs to know of a game's experiment. */
export interface LabOffer extends Pick<Experiment, 'players' | 'playerRange'> {
  game: GameId
  /** What the Lab starts from. */
  options: Options
  /** The names of those that may be changed. */
  settable: string[]
  /** A round number of games that takes some seconds. */
  games: number
  hasLog: boolean
  hasClassicReport: boolean
}

export function hasForfeits(plan: Plan): boolean {
  return plan.question === 'tournament' && !plan.stopsAtFault
}

export function pairingOf({ playerRange }: LabOffer): Trial['pairing'] {
  return playerRange.max === 1 ? 'alone' : 'swap'
}

/** The places in a line-up of every two players. */
export function pairsOf(players: readonly unknown[]): [number, number][] {
  return players.flatMap((_, one) =>
    players.flatMap((_, other): [number, number][] => (one < other ? [[one, other]] : [])),
  )
}

/** A tournament's are its pairs, and a comparison's start with the baseline. */
export function trialsOf(plan: Plan): Trial[] {
  const { trial } = plan
  const bots = new Map(trial.bots?.map((bot) => [playerOf(bot), bot]))
  const changed = ({ set, players = trial.players }: Variant): Trial => ({
    ...trial,
    options: { ...trial.options, ...set },
    players,
    bots: trial.bots && [...new Set(players)].flatMap((player) => bots.get(player) ?? []),
  })
  if (plan.question === 'compare') return [{ set: {} }, ...plan.variants].map(changed)
  if (plan.question !== 'tournament') return [trial]
  return pairsOf(trial.players).map((pair) =>
    changed({ set: {}, players: pair.map((at) => trial.players[at]) }),
  )
}

/** Who may sit down together in a trial's games. */
function lineupsOf({ players, pairing }: Trial): Player[][] {
  return pairing === 'alone' ? players.map((player) => [player]) : [players]
}

export function planProblem(plan: Plan): Phrase | undefined {
  const game = gameById(plan.trial.game)
  const trials = trialsOf(plan)
  const gone = trials
    .flatMap(entrantsOf)
    .find(({ kind, name }) => kind === 'computer' && !game.computers.includes(name))
  if (gone) return (t) => t.botFaults.gone(plainName(gone.name))
  return trials
    .flatMap((trial) => lineupsOf(trial).map((seats) => game.checkSetup?.({ options: trial.options, seats })))
    .find(Boolean)
}

function isPlayable(trial: Trial): boolean {
  const game = gameById(trial.game)
  return (
    entrantsOf(trial).every(({ kind, name }) => kind !== 'computer' || game.computers.includes(name)) &&
    (!trial.pairing || trial.players.length === 2) &&
    lineupsOf(trial).every((seats) => isValidSetup(game, { options: trial.options, seats }))
  )
}

const playersSchema = v.pipe(setupEntries.seats, v.maxLength(TOURNAMENT_PLAYERS.max))

/** It has no room for a program, which starts only from the command line. */
const trialShape = v.object({
  game: v.picklist(GAME_IDS),
  options: setupEntries.options,
  players: playersSchema,
  bots: v.optional(v.pipe(v.array(fileEntrantSchema), v.maxLength(2 * TOURNAMENT_PLAYERS.max))),
  seed: wholeNumber,
  fixedSeats: v.boolean(),
  pairing: v.optional(v.picklist(['swap', 'alone'])),
})

export const trialSchema: v.GenericSchema<Trial> = v.pipe(
  trialShape,
  v.check((trial) => isPlayable(trial)),
)

const planEntries = { trial: trialShape, games: v.pipe(wholeNumber, v.minValue(1), v.maxValue(GAMES_LIMIT)) }
const variantSchema = v.object({ set: setupEntries.options, players: v.optional(playersSchema) })

export const planSchema: v.GenericSchema<Plan> = v.pipe(
  v.variant('question', [
    v.object({ ...planEntries, question: v.picklist(['simulate', 'seats']) }),
    v.object({
      ...planEntries,
      question: v.literal('tournament'),
      untilClear: v.boolean(),
      stopsAtFault: v.optional(v.boolean()),
    }),
    v.object({
      ...planEntries,
      question: v.literal('compare'),
      variants: v.pipe(v.array(variantSchema), v.minLength(1), v.maxLength(VARIANTS_LIMIT)),
    }),
  ]),
  v.check((plan) => {
    const trials = trialsOf(plan)
    const isPaired = plan.trial.pairing !== undefined
    return isPaired === (plan.question === 'tournament') && trials.length > 0 && trials.every(isPlayable)
  }),
)
