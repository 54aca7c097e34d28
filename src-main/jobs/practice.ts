import { playOut } from '@core/contract/play-out'
import type { Seed } from '@core/contract/random'
import { loadEngine, type GameId } from '@core/games'
import { markAnswer, poseCard, resumePuzzle } from '@core/practice/exercises'
import { findPuzzle } from '@core/practice/find-puzzle'
import { findMistakes, type SearchRequest } from '@core/practice/mistakes'
import type { Match } from '@core/match/match'
import { dailyDeal } from '@core/profile/daily'
import type { JobContext } from '../pool/protocol'

/** The most of a search that a quit can lose, and that another game waits for. */
const PIECE_MS = 2000

export const PRACTICE_JOBS = {
  async findMistakes(request: SearchRequest, { t }: JobContext) {
    const [engine, until] = [await loadEngine(request.match.game), performance.now() + PIECE_MS]
    return findMistakes(engine, request, t, () => performance.now() > until)
  },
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
