import { playOut } from '@core/contract/play-out'
import type { Seed } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { loadEngine, type GameId } from '@core/games'
import { findMistakes, markAnswer, poseCard, resumePuzzle } from '@core/practice/exercises'
import { findPuzzle } from '@core/practice/find-puzzle'
import type { Match } from '@core/match/match'
import { dailyDeal } from '@core/profile/daily'
import type { JobContext } from '../pool/protocol'

export const PRACTICE_JOBS = {
  findMistakes: async ({ match, seat }: { match: Match; seat: Seat }, { t }: JobContext) =>
    findMistakes(await loadEngine(match.game), match, seat, t),
  poseCard: async ({ match, index, seed }: { match: Match; index: number; seed: Seed }, { t }: JobContext) =>
    poseCard(await loadEngine(match.game), match, index, seed, t),
  findPuzzle: async ({ game, seed }: { game: GameId; seed: Seed }, { t }: JobContext) =>
    findPuzzle(await loadEngine(game), seed, t),
  makePuzzle: async ({ game, progress }: { game: GameId; progress: unknown }) =>
    resumePuzzle(await loadEngine(game), progress),
  markAnswer: async ({ match, move }: { match: Match; move: unknown }, { t }: JobContext) =>
    markAnswer(await loadEngine(match.game), match, move, t),

  /** The guesses that Expert needs for a day's challenge. */
  async dailyPar(date: string) {
    const { game: id, options, seed } = dailyDeal(date)
    const { game, computers } = await loadEngine(id)
    return playOut(game, options, [computers.expert], seed).moves.length
  },
}
