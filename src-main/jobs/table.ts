/** The thinking behind a game in play. */
import { loadEngine, type GameId } from '@core/games'
import type { Match } from '@core/match/match'
import { chooseMove, giveHint, type ComputerTurn, type Turn } from '@core/match/thinking'
import type { JobContext } from '../pool/protocol'

export const TABLE_JOBS = {
  warmUp: async (game: GameId | undefined) => void (game && (await loadEngine(game)).warmUp?.()),
  async move(turn: ComputerTurn, { t }: JobContext) {
    const engine = await loadEngine(turn.game)
    const started = performance.now()
    return { ...chooseMove(engine, turn, t), milliseconds: performance.now() - started }
  },
  hint: async (turn: Turn, { t }: JobContext) => giveHint(await loadEngine(turn.game), turn, t),
  ghost: async (match: Match) => (await loadEngine(match.game)).ghostOf?.(match, match.moves),
  answer: async (
    { game, name, question }: { game: GameId; name: string; question: unknown },
    { t }: JobContext,
  ) => (await loadEngine(game)).answers?.[name](question as never, t),
}
