/** The thinking behind a game in play. */
import { loadEngine, type GameId } from '@core/games'
import type { Match } from '@core/match/match'
import { chooseMove, giveHint } from '@core/match/thinking'
import type { JobContext } from '../pool/protocol'

export const TABLE_JOBS = {
  warmUp: () => undefined,
  async move(match: Match & { standIn?: string }, { t }: JobContext) {
    const engine = await loadEngine(match.game)
    const started = performance.now()
    return { ...chooseMove(engine, match, t), milliseconds: performance.now() - started }
  },
  hint: async (match: Match, { t }: JobContext) => giveHint(await loadEngine(match.game), match, t),
  ghost: async (match: Match) => (await loadEngine(match.game)).ghostOf?.(match, match.moves),
  answer: async (
    { game, name, question }: { game: GameId; name: string; question: unknown },
    { t }: JobContext,
  ) => (await loadEngine(game)).answers?.[name](question as never, t),
}
