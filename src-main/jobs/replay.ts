/** The job behind `parlour replay`. */
import type { Outcome } from '@core/contract/game'
import { GAMES, gameById, type GameId } from '@core/games'
import type { Findings } from '@core/lab/report'
import { replay, type Match } from '@core/match/match'
import type { Lines } from '../files/read'
import type { JobContext } from '../pool/protocol'
import { LOG_SIZE_LIMIT, measureLog } from './game-log'
import { matchOfHand, readHands } from './hand-history'
import { matchesIn, openLines } from './match-files'

/** The JSON of `replay`: a stable interface, to which fields may only be added. */
export interface Replayed {
  id: string
  game: GameId
  moves: number
  /** Of a match: the one that the rules reach, whatever was stored. */
  outcome?: Outcome | null
  /** Of a hand history: in its order of players. */
  stacks?: number[]
}

function replayed(match: Match): Replayed {
  const game = gameById(match.game)
  return {
    id: match.id,
    game: game.id,
    moves: match.cursor,
    outcome: game.outcome(replay(game, match).state) ?? null,
  }
}

async function replayHands(path: string, batches: AsyncIterable<Lines>): Promise<Replayed[]> {
  const hands: Replayed[] = []
  for await (const hand of readHands(path, batches))
    hands.push({ id: hand.id, game: matchOfHand(hand).game, moves: hand.decisions, stacks: hand.stacks })
  return hands
}

export async function replayFile(
  path: string,
  context: JobContext,
): Promise<{ matches: Replayed[] } | { findings: Findings }> {
  const { kind, batches } = await openLines(path, LOG_SIZE_LIMIT)
  if (kind === 'hands') return { matches: await replayHands(path, batches) }
  if (kind === 'log') {
    const [{ id: game }] = GAMES.filter(({ logExtensions }) => logExtensions)
    return { findings: await measureLog({ game, path, batches }, context) }
  }
  const matches: Replayed[] = []
  for await (const match of matchesIn(path, batches)) matches.push(replayed(match))
  return { matches }
}
