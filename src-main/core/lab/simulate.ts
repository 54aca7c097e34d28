/** Plays a trial's games, a chunk at a time. */
import type { Engine } from '@core/contract/engine'
import type { Experiment, Measurement, Metric } from '@core/contract/experiment'
import type { Options } from '@core/contract/options'
import { playOut, type PlayedGame } from '@core/contract/play-out'
import type { GameId } from '@core/games'
import type { BotFault, BotNote, WatchedGame } from '@core/lab/bot-fault'
import type { Match } from '@core/match/match'
import { dealOf, gameOf, labMatch, type TrialGame } from './deals'
import type { LabOffer, Trial } from './plan'
import { addGame, emptyTally, isCounted, type Tally } from './tally'
import { meritOf } from './metric'
import { scoreGames, type Score, type ScoredGame } from './scores'

const OFFERED_CHUNKS = 50
const MOST_OFFERED = 10_000
/** The games of a chunk among which one that each player lost is looked for. */
const LOSSES_AMONG = 100

export interface Chunk {
  trial: Trial
  first: number
  count: number
  withLog: boolean
  withMatches?: boolean
  /** Asks for each game's own length and merit, so that games on one deal can be set side by side. */
  metric?: Metric<string>
  /** Where a fault forfeits a game: each player's faults running so far. */
  streaks?: number[]
}

export type LabGame = PlayedGame & {
  /** It was given up before it was over. */
  unfinished?: boolean
  /** The places in the line-up of bots that had nothing to decide. */
  idle?: number[]
  notes?: BotNote[]
}

export interface Forfeit {
  /** Places in the line-up. */
  by: number[]
  /** Without one, the game was not played. */
  fault?: BotFault & { notes: BotNote[] }
}

export interface ChunkResult {
  tally: Tally
  log: string
  matches?: WatchedGame[]
  /** By game; `NaN` for one that is not counted. */
  lengths: number[]
  /** By game: the first player's, or whoever's played alone. */
  merits: number[]
  /** In a tournament, by player. */
  scores?: Score[]
  lost?: number[][]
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

/** The worst that the game could have come to for whoever forfeits it, and so the best for its rival. */
function forfeited(
  { figure, range, lowerIsBetter }: Metric<unknown>,
  { by }: Forfeit,
  seating: number[],
): Measurement {
  const [worst, best] = lowerIsBetter ? range.toReversed() : range
  return {
    turns: 0,
    unfinished: true,
    winners: seating.flatMap((place, seat) => (by.includes(place) ? [] : seat)),
    figures: seating.map((place) => (figure ? { [figure]: by.includes(place) ? worst : best } : {})),
  }
}

interface ChunkRecorder {
  add(played: LabGame, game: TrialGame): void
  forfeit(forfeit: Forfeit, game: TrialGame): void
  finish(): ChunkResult
}

/** Gathers a chunk's result from its games, whoever plays them. */
export function chunkRecorder(
  engine: Engine,
  { trial, withLog, withMatches, metric }: Chunk,
  onGame?: OnGame,
): ChunkRecorder {
  const experiment = experimentOf(engine)
  const result: ChunkResult = { tally: emptyTally(trial.players.length), log: '', lengths: [], merits: [] }
  const scored: ScoredGame[] = []
  const keep = (watched: WatchedGame): number => (result.matches ??= []).push(watched)
  const firstMerit = (by: Metric<unknown>, measured: Measurement, { seating }: TrialGame): number =>
    meritOf(by, measured, Math.max(0, seating.indexOf(0)), trial.pairing === 'swap')

  return {
    add(played, game) {
      const { index, seating } = game
      const measured = experiment.measure(played)
      if (played.unfinished) measured.unfinished = true
      addGame(result.tally, index, measured, seating)
      if (withLog) result.log += experiment.log?.(played, index) ?? ''
      if (withMatches) keep({ match: matchOf(engine, trial, game, played.moves), notes: played.notes ?? [] })
      onGame?.(game, measured)
      if (!metric) return
      const merit = firstMerit(metric, measured, game)
      result.lengths.push(isCounted(measured, seating) ? (measured.turnsToWin ?? measured.turns) : NaN)
      result.merits.push(merit)
      if (!trial.pairing) return
      const finished = seating.filter((place) => !played.idle?.includes(place))
      const moves = scored.length < LOSSES_AMONG ? played.moves : undefined
      scored.push({ index, merit, forfeited: [], finished, moves })
    },

    forfeit(forfeit, game) {
      if (!metric) throw new Error('A forfeit needs a metric')
      const measured = forfeited(metric, forfeit, game.seating)
      const merit = firstMerit(metric, measured, game)
      const entry: ScoredGame = { index: game.index, merit, forfeited: forfeit.by, finished: [] }
      scored.push(entry)
      result.tally.games++
      result.tally.unfinished++
      if (forfeit.fault) {
        const { bot, kind, cause, detail, file, line, log, match, notes } = forfeit.fault
        entry.fault = { bot, kind, cause, detail, file, line, log }
        if (withMatches) keep({ match, notes, fault: entry.fault, seat: game.seating.indexOf(forfeit.by[0]) })
      }
      // A game that both forfeit says nothing of either.
      if (forfeit.by.length > 1) return
      result.merits.push(merit)
      onGame?.(game, measured)
    },

    finish: () =>
      metric && trial.pairing
        ? { ...result, ...scoreGames(scored, trial.pairing === 'alone', metric) }
        : result,
  }
}

/** For computer players only. */
export function simulateChunk(engine: Engine, chunk: Chunk, onGame?: OnGame): ChunkResult {
  const { add, finish } = chunkRecorder(engine, chunk, onGame)
  for (const game of gamesOf(chunk)) add(playGame(engine, chunk.trial, game), game)
  return finish()
}

/** One game between computer players, played again so that it can be watched. */
export function trialMatch(engine: Engine, trial: Trial, index: number): Match {
  const game = gameOf(trial, index)
  return matchOf(engine, trial, game, playGame(engine, trial, game).moves)
}
