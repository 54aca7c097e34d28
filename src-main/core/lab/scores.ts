/** What each of a tournament's pair has won, drawn, lost and forfeited. */
import type { Metric } from '@core/contract/experiment'
import type { Fault } from './bot-fault'

/** After so many faults running, a bot forfeits the rest unplayed. */
const MOST_FAULTS = 5

const LOSSES_KEPT = 20
/** For each of a pair. Later faults are only counted, and only the first keep their logs. */
const FAULTS_KEPT = 1000
const LOGS_KEPT = 3

export interface Clock {
  moves: number
  milliseconds: number
}

export interface Score {
  wins: number
  draws: number
  /** Its forfeits are among them. */
  losses: number
  forfeits: number
  /** The games that it had a say in, and that were played out. */
  finished: number
  /** Its faults running, over all of its pairs, when it last played in this one. */
  streak: number
  /** `index` is the game's, from 0. */
  faults: (Fault & { index: number })[]
  clock: Clock
  /** A game that it lost. A program might not play it the same way again. */
  loss?: { index: number; moves: unknown[] }
}

/** One game of a pair. */
export interface ScoredGame {
  index: number
  /** The first player's, or whoever's played alone. */
  merit: number
  /** By their places in the pair: who forfeited it, and who played it out. */
  forfeited: number[]
  finished: number[]
  fault?: Fault
  moves?: unknown[]
}

export function isRetired(streak: number): boolean {
  return streak >= MOST_FAULTS
}

export function newClock(): Clock {
  return { moves: 0, milliseconds: 0 }
}

export function addMove(clock: Clock, milliseconds: number): void {
  clock.moves++
  clock.milliseconds += milliseconds
}

export function noScore(): Score {
  return { wins: 0, draws: 0, losses: 0, forfeits: 0, finished: 0, streak: 0, faults: [], clock: newClock() }
}

/** By side, with the games that each played out and lost. In a game for one, a side's is set against the other's. */
export function scoreGames(
  games: readonly ScoredGame[],
  isAlone: boolean,
  { range: [low, high], lowerIsBetter }: Metric<unknown>,
): { scores: Score[]; lost: number[][] } {
  const scores = [noScore(), noScore()]
  const lost: number[][] = [[], []]
  function score(side: number, own: ScoredGame, rivals: ScoredGame): void {
    const ahead = isAlone ? own.merit - rivals.merit : (2 * own.merit - low - high) * (side === 0 ? 1 : -1)
    const lead = rivals.forfeited.includes(1 - side) ? 1 : ahead * (lowerIsBetter ? -1 : 1)
    const { index, fault, moves } = own
    if (own.finished.includes(side)) scores[side].finished++
    if (own.forfeited.includes(side)) {
      scores[side].forfeits++
      scores[side].losses++
      if (fault) scores[side].faults.push({ ...fault, index })
      return
    }
    scores[side][lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++
    if (lead >= 0) return
    lost[side].push(index)
    if (moves) scores[side].loss ??= { index, moves }
  }
  games.forEach((game, at) => {
    if (isAlone) score(at % 2, game, games[at ^ 1])
    else for (const side of [0, 1]) score(side, game, game)
  })
  return { scores, lost }
}

/** All but its `loss`. `later` must hold the games that follow. */
export function addScore(score: Score, later: Score): void {
  for (const count of ['wins', 'draws', 'losses', 'forfeits', 'finished'] as const)
    score[count] += later[count]
  score.streak = later.streak
  score.clock.moves += later.clock.moves
  score.clock.milliseconds += later.clock.milliseconds
  for (const fault of later.faults.slice(0, FAULTS_KEPT - score.faults.length))
    score.faults.push(score.faults.length < LOGS_KEPT ? fault : { ...fault, log: [] })
}

export function addLosses(lost: number[], later: readonly number[]): void {
  lost.push(...later.slice(0, LOSSES_KEPT - lost.length))
}
