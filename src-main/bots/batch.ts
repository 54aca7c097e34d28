/** Plays a batch of a Lab run's games in which bots take part, and settles what their faults come to. */
import type { Engine } from '@core/contract/engine'
import type { TrialGame } from '@core/lab/deals'
import { entrantsOf, hasPrograms } from '@core/lab/lineup'
import { type Clock, isRetired, newClock } from '@core/lab/scores'
import {
  type Chunk,
  chunkRecorder,
  type ChunkResult,
  type Forfeit,
  gamesOf,
  type LabGame,
  type OnGame,
} from '@core/lab/simulate'
import { type PlacedFault, playGames } from './play'

interface Batch {
  engine: Engine
  chunk: Chunk
  clocks?: Clock[]
}

/** The games that one set of processes got through. */
interface Stretch {
  played: LabGame[]
  /** In the game after them. */
  fault?: PlacedFault
  /** A line too many, which may have come in any of them. */
  stray?: PlacedFault
}

/**
 * A program's games count only if its lines were counted to the end, which a fault prevents. So they are played
 * once more, for the count alone: if the second results stood, a program could crash to get another try.
 */
async function playStretch({ engine, chunk, clocks }: Batch, games: TrialGame[]): Promise<Stretch> {
  const entrants = entrantsOf(chunk.trial)
  const played: LabGame[] = []
  const options = { watched: chunk.withMatches, clocks }
  const fault = await playGames(engine, entrants, games, (game) => played.push(game), options)
  if (played.length === games.length) return { played, stray: fault }
  if (played.length === 0 || !hasPrograms(chunk.trial)) return { played, fault }
  const again = await playGames(engine, entrants, games.slice(0, played.length), () => undefined)
  return { played, fault, stray: again?.cause === 'unasked' ? again : undefined }
}

/** A fault forfeits its game, and new processes play on. `streaks` are kept up to date. */
async function playOn(batch: Batch, games: TrialGame[], streaks: number[]): Promise<(LabGame | Forfeit)[]> {
  const outcomes: (LabGame | Forfeit)[] = []
  const retired = (): number[] => games[0].seating.filter((place) => isRetired(streaks[place]))

  function forfeit(fault: PlacedFault): void {
    if (retired().length > 0) return
    streaks[fault.place]++
    outcomes.push({ by: [fault.place], fault })
  }

  function count(game: LabGame): void {
    for (const place of games[0].seating) if (!game.idle?.includes(place)) streaks[place] = 0
    outcomes.push(game)
  }

  while (outcomes.length < games.length && retired().length === 0) {
    const { played, fault, stray } = await playStretch(batch, games.slice(outcomes.length))
    for (const game of played) {
      if (stray) forfeit(stray)
      else count(game)
    }
    if (fault) forfeit(fault)
  }
  return games.map((_, at) => outcomes.at(at) ?? { by: retired() })
}

async function playWithForfeits(
  engine: Engine,
  chunk: Chunk,
  streaks: number[],
  onGame?: OnGame,
): Promise<ChunkResult> {
  const games = gamesOf(chunk)
  const batch = { engine, chunk, clocks: streaks.map(newClock) }
  // In a game for one, neither's games depend on the other's.
  const tables = chunk.trial.pairing === 'alone' ? 2 : 1
  const outcomes: (LabGame | Forfeit)[][] = []
  for (let table = 0; table < tables; table++)
    outcomes.push(
      await playOn(
        batch,
        games.filter((_, at) => at % tables === table),
        streaks,
      ),
    )

  const recorder = chunkRecorder(engine, chunk, onGame)
  games.forEach((game, at) => {
    const outcome = outcomes[at % tables][Math.floor(at / tables)]
    if ('by' in outcome) recorder.forfeit(outcome, game)
    else recorder.add(outcome, game)
  })
  const result = recorder.finish()
  const scores = result.scores?.map((score, side) => ({
    ...score,
    streak: streaks[side],
    clock: batch.clocks[side],
  }))
  return { ...result, scores }
}

/** Without forfeits a fault ends the batch, with the games before it, in whole deals. */
export async function playChunk(engine: Engine, chunk: Chunk, onGame?: OnGame): Promise<ChunkResult> {
  if (chunk.streaks) return playWithForfeits(engine, chunk, [...chunk.streaks], onGame)
  const games = gamesOf(chunk)
  const { played, fault, stray } = await playStretch({ engine, chunk }, games)
  const kept = stray ? 0 : played.length - (chunk.trial.pairing ? played.length % 2 : 0)
  const recorder = chunkRecorder(engine, chunk, onGame)
  played.slice(0, kept).forEach((game, at) => recorder.add(game, games[at]))
  return { ...recorder.finish(), fault: stray ?? fault }
}
