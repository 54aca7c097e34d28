/** Plays a trial's games, a chunk at a time. */
import type { Engine } from '@core/contract/engine'
import type { Experiment, Measurement, Metric } from '@core/contract/experiment'
import type { Options } from '@core/contract/options'
import { playOut, type PlayedGame } from '@core/contract/play-out'
import type { GameId } from '@core/games'
import type { BotFault } from '@core/lab/bot-fault'
import type { Match } from '@core/match/match'
import { dealOf, gameOf, labMatch, type TrialGame } from './deals'
import type { LabOffer, Trial } from './plan'
import { addGame, emptyTally, isCounted, type Tally } from './tally'
import { meritOf } from './metric'

const OFFERED_CHUNKS = 50
const MOST_OFFERED = 10_000

export interface Chunk {
  trial: Trial
  first: number
  count: number
  withLog: boolean
  withMatches?: boolean
  /** Asks for each game's own length and merit, so that games on one deal can be set side by side. */
  metric?: Metric<string>
}

export interface ChunkResult {
  tally: Tally
  log: string
  matches?: Match[]
  /** By game; `NaN` for one that is not counted. */
  lengths: number[]
  /** By game: the first player's, or whoever's played alone. */
  merits: number[]
  /** It ended the chunk early. */
  fault?: BotFault
}

export type OnGame = (game: TrialGame, measured: Measurement) => void

export function experimentOf({ game, experiment }: Engine): Experiment {
  if (!experiment) throw new Error(`${game.id} has no experiment`)
  return experiment
}

export function labOffer(engine: Engine): LabOffer {
  const { players, playerRange, defaults, fixed = {}, chunkSize, log, classicReport } = experimentOf(engine)
  const options = { ...engine.game.defaults.options, ...defaults, ...fixed } as Options
  const affordable = OFFERED_CHUNKS * chunkSize(players, options)
  return {
    game: engine.game.id as GameId,
    players,
    playerRange,
    options,
    settable: Object.keys(engine.game.fields).filter((name) => !(name in fixed)),
    games: Math.min(MOST_OFFERED, 10 ** Math.floor(Math.log10(affordable))),
    hasLog: log !== undefined,
    hasClassicReport: classicReport !== undefined,
  }
}

function playGame(engine: Engine, { players }: Trial, { options, seed, seating }: TrialGame): PlayedGame {
  const seats = seating.map((number) => players[number])
  const computers = seats.map((name) => engine.computers[name])
  return playOut(engine.game, options, computers, seed, seats)
}

function matchOf({ game }: Engine, { players }: Trial, scheduled: TrialGame, moves: unknown[]): Match {
  return labMatch(game, dealOf(game, players, scheduled), moves)
}

export function gamesOf({ trial, first, count }: Chunk): TrialGame[] {
  return Array.from({ length: count }, (_, offset) => gameOf(trial, first + offset))
}

/** Gathers a chunk's result from its games, whoever plays them. */
export function chunkRecorder(
  engine: Engine,
  { trial, withLog, withMatches, metric }: Chunk,
  onGame?: OnGame,
): { result: ChunkResult; add: (played: PlayedGame & { unfinished?: boolean }, game: TrialGame) => void } {
  const experiment = experimentOf(engine)
  const result: ChunkResult = { tally: emptyTally(trial.players.length), log: '', lengths: [], merits: [] }
  return {
    result,
    add(played, game) {
      const measured = experiment.measure(played)
      if (played.unfinished) measured.unfinished = true
      addGame(result.tally, game.index, measured, game.seating)
      if (withLog) result.log += experiment.log?.(played, game.index) ?? ''
      if (withMatches) (result.matches ??= []).push(matchOf(engine, trial, game, played.moves))
      onGame?.(game, measured)
      if (!metric) return
      result.lengths.push(isCounted(measured, game.seating) ? (measured.turnsToWin ?? measured.turns) : NaN)
      const seat = Math.max(0, game.seating.indexOf(0))
      result.merits.push(meritOf(metric, measured, seat, trial.pairing === 'swap'))
    },
  }
}

/** For computer players only. */
export function simulateChunk(engine: Engine, chunk: Chunk, onGame?: OnGame): ChunkResult {
  const { result, add } = chunkRecorder(engine, chunk, onGame)
  for (const game of gamesOf(chunk)) add(playGame(engine, chunk.trial, game), game)
  return result
}

/** One game between computer players, played again so that it can be watched. */
export function trialMatch(engine: Engine, trial: Trial, index: number): Match {
  const game = gameOf(trial, index)
  return matchOf(engine, trial, game, playGame(engine, trial, game).moves)
}
