/** Results, streaks and records. Every function takes its games oldest first. */
import type { Game, Setup } from '@core/contract/game'
import { isHuman, leadingSeat, PERSON, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import type { GameSummary } from './entry'

const MOST_PERIODS = 30
const MOST_RECORDS = 6

type Side = Setup & Partial<Pick<GameSummary, 'seat' | 'people'>>

export type Counts = Record<GameSummary['result'], number> & { played: number }

export interface Streaks {
  current: number
  best: number
}

export function countResults(games: readonly GameSummary[]): Counts {
  const counts = { played: games.length, win: 0, loss: 0, draw: 0, finished: 0, abandoned: 0, hosted: 0 }
  for (const { result } of games) counts[result]++
  return counts
}

/** Runs of unassisted wins. An assisted win, a retry or a game for a score leaves a run as it is; any other ends it. */
export function winStreaks(games: readonly GameSummary[]): Streaks {
  const streaks = { current: 0, best: 0 }
  for (const { result, assisted, retry, forScore } of games) {
    if (retry || forScore) continue
    if (result !== 'win') streaks.current = 0
    else if (!assisted) streaks.best = Math.max(streaks.best, ++streaks.current)
  }
  return streaks
}

/** Games that compete for one record. A score against an opponent depends on which. */
export function recordKey(game: Game, setup: Side): string {
  const opponents = game.scoringSeat?.(setup) === undefined ? [] : opponentsOf(setup)
  return [...Object.keys(game.fields).map((name) => setup.options[name]), ...opponents].join()
}

/** Games against the same opponents in the same mode or variant belong together, wherever each one sat. */
export function opponentsKey(side: Side): string {
  return [side.options.mode ?? side.options.variant, ...opponentsOf(side)].join()
}

/** What tells the player in a seat from others: for a human their id, or a visitor's name. */
export function opponentKey({ seats, people }: Side, seat: Seat): string {
  const { id, name = '' } = people?.[seat] ?? {}
  return isHuman(seats[seat]) ? `${PERSON}${id ? `#${id}` : `:${name}`}` : seats[seat]
}

export function opponentsOf(side: Side): string[] {
  const { seats, seat: own = leadingSeat(seats) } = side
  return seats.flatMap((_, seat) => (seat === own ? [] : opponentKey(side, seat))).sort()
}

/** Higher for a better score; `undefined` for a game that can hold no record. */
function meritOf(game: Game, summary: GameSummary): number | undefined {
  const { assisted, forScore, result, score } = summary
  const better = forScore ? 'highest' : game.bestScore
  // A low score means something only in a game that was won.
  const counts = better === 'lowest' ? result === 'win' : result !== 'abandoned'
  if (!better || summary.game !== game.id || assisted || !counts || score <= 0) return undefined
  return better === 'highest' ? score : -score
}

/** The game with the best score by `recordKey`. The first to reach it keeps it. */
export function records(game: Game, games: readonly GameSummary[]): Map<string, GameSummary> {
  const best = new Map<string, GameSummary>()
  for (const summary of games) {
    const merit = meritOf(game, summary)
    if (merit === undefined) continue
    const key = recordKey(game, summary)
    const holder = best.get(key)
    if (!holder || merit > (meritOf(game, holder) ?? merit)) best.set(key, summary)
  }
  return best
}

/** The best of the games that compete for one set-up's record, the holder first. */
export function topTen(game: Game, games: readonly GameSummary[], setup: Setup): GameSummary[] {
  const key = recordKey(game, setup)
  return games
    .filter((each) => meritOf(game, each) !== undefined && recordKey(game, each) === key)
    .sort((one, other) => (meritOf(game, other) ?? 0) - (meritOf(game, one) ?? 0))
    .slice(0, 10)
}

/** Over the games that were played to their end. */
function meanScore(games: readonly GameSummary[]): number {
  const ended = games.filter(({ result }) => result !== 'abandoned')
  return ended.reduce((sum, { score }) => sum + score, 0) / Math.max(1, ended.length)
}

export interface Period {
  /** When its last game ended. */
  endedAt: number
  played: number
  winRate: number
  meanScore: number
}

/** The games cut into at most `count` runs of equal length, for a chart over time. */
export function periods(games: readonly GameSummary[], count: number): Period[] {
  const size = Math.max(1, Math.ceil(games.length / count))
  return Array.from({ length: Math.ceil(games.length / size) }, (_, index) => {
    const run = games.slice(index * size, (index + 1) * size)
    return {
      endedAt: run[run.length - 1].endedAt,
      played: run.length,
      winRate: countResults(run).win / run.length,
      meanScore: meanScore(run),
    }
  })
}

export interface Statistics {
  /** It tells their game, and whether they were played for a score. */
  latest: GameSummary
  unassisted: Counts & { meanScore: number }
  assisted: Counts & { meanScore: number }
  streaks: Streaks
  /** The latest first. */
  records: GameSummary[]
  /** What the periods are best charted by. */
  course: 'meanScore' | 'winRate'
  periods: Period[]
}

/** `games` are of one game, and either all or none of them were played for a score. */
export function statistics(games: readonly GameSummary[]): Statistics {
  const latest = games[games.length - 1]
  const game = gameById(latest.game)
  const [unassisted, assisted] = [false, true].map((helped) =>
    games.filter((each) => each.assisted === helped),
  )
  // Alone at the board, the score tells more than the win does.
  const byScore = latest.forScore || (!!game.bestScore && games.every(({ seats }) => seats.length === 1))
  const charted = unassisted.filter(({ result }) => !byScore || result !== 'abandoned')
  return {
    latest,
    unassisted: { ...countResults(unassisted), meanScore: meanScore(unassisted) },
    assisted: { ...countResults(assisted), meanScore: meanScore(assisted) },
    streaks: winStreaks(games),
    records: [...records(game, games).values()]
      .sort((one, other) => other.endedAt - one.endedAt)
      .slice(0, MOST_RECORDS),
    course: byScore ? 'meanScore' : 'winRate',
    periods: periods(charted, MOST_PERIODS),
  }
}
