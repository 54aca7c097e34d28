/** Plays whole games in which users' bots take part. For the utility processes that are set apart for them. */
import type { Engine } from '@core/contract/engine'
import { type Entrant, playerOf } from '@core/contract/entrant'
import type { Deal } from '@core/contract/game'
import { type PlayedGame, Playout } from '@core/contract/play-out'
import type { Seed } from '@core/contract/random'
import { dealOf, labMatch, type ScheduledGame, type TrialGame } from '@core/lab/deals'
import { entrantsOf, hasPrograms } from '@core/lab/lineup'
import { type Chunk, chunkRecorder, type ChunkResult, gamesOf, type OnGame } from '@core/lab/simulate'
import type { BotFault, BotNote, WatchedGame } from '@core/lab/bot-fault'
import { MOVE_LIMIT } from '@core/match/match'
import type { Runner } from './runner'
import { runnersFor } from './runners'
import { FILE_DEADLINE, SeatedBot } from './seated-bot'
import { perform, type Task } from './task'

/** An unfinished game was given up before it was over. */
export type BotGame = PlayedGame & { unfinished?: boolean }

interface Turn {
  bot: SeatedBot
  deal: Deal
  moves: unknown[]
}

/** Stops at the first fault, and gives it. Programs start and end here. `notes` gets what the bots say. */
export async function playGames<Game extends ScheduledGame>(
  engine: Engine,
  entrants: readonly Entrant[],
  games: Iterable<Game>,
  onPlayed: (played: BotGame, game: Game) => void,
  { notes, deadline = FILE_DEADLINE }: { notes?: BotNote[]; deadline?: number } = {},
): Promise<BotFault | undefined> {
  const { game, computers, protocol } = engine
  // A deal that comes again goes to another set of runners, so that no process sees it twice.
  const runnerSets: (Runner | undefined)[][] = []
  const timesDealt = new Map<Seed, number>()
  const lastTurns = new Map<Runner, Turn>()
  // Kept out here, since a task that is overdue is cut off without unwinding.
  let thinking: Turn | undefined

  function* play(scheduled: ScheduledGame): Task<BotGame> {
    const deal = dealOf(game, entrants.map(playerOf), scheduled)
    const times = timesDealt.get(deal.seed) ?? 0
    timesDealt.set(deal.seed, times + 1)
    const runners = (runnerSets[times] ??= runnersFor(entrants))
    const seated = scheduled.seating.map((number, seat) => {
      const [{ name }, runner] = [entrants[number], runners[number]]
      return runner && new SeatedBot(engine, deal, seat, { name, runner, watched: notes !== undefined })
    })
    const playout = new Playout(game, deal)
    const { state, moves, events } = playout.played
    // Bots are told the opening too, which is no part of a played game.
    const opening = events.push(...(game.opening?.(state) ?? []))
    let lastNews = 0
    for (const seat of playout.turns()) {
      if (moves.length - lastNews === protocol.patience || moves.length === MOVE_LIMIT) break
      const [bot, told] = [seated[seat], events.length]
      thinking = bot && { bot, deal, moves }
      if (thinking) lastTurns.set(thinking.bot.player.runner, thinking)
      const move = bot
        ? yield* bot.choose(state, events, moves.length)
        : playout.ask(computers[deal.seats[seat]], seat)
      thinking = undefined
      if (bot?.note) notes?.push(bot.note)
      playout.play(move)
      if (events.length > told) lastNews = moves.length
      yield
    }
    return { state, moves, events: events.slice(opening), unfinished: game.turn(state) !== undefined }
  }

  function* playAll(): Task<undefined> {
    for (const scheduled of games) onPlayed(yield* play(scheduled), scheduled)
  }

  const runners = (): Runner[] => runnerSets.flat().filter((runner) => runner !== undefined)
  try {
    await perform(playAll(), entrants.some(({ kind }) => kind === 'file') ? deadline : undefined)
    await Promise.all(runners().map((runner) => runner.finish?.()))
    for (thinking of lastTurns.values()) thinking.bot.checkQuiet()
    return undefined
  } catch (error) {
    if (!thinking) throw error
    return await thinking.bot.faultFrom(error, labMatch(game, thinking.deal, thinking.moves), deadline)
  } finally {
    for (const runner of runners()) if (runner.kind === 'program') runner.close()
  }
}

/**
 * A piece of a Lab run. A fault ends it, with the games before, in whole deals. A program's games count only if
 * its lines were counted to the end, which a fault prevents; so they are played once more, without that game.
 */
export async function playChunk(engine: Engine, chunk: Chunk, onGame?: OnGame): Promise<ChunkResult> {
  const entrants = entrantsOf(chunk.trial)
  const played: [BotGame, TrialGame][] = []
  const play = (games: TrialGame[]): Promise<BotFault | undefined> =>
    playGames(engine, entrants, games, (...game) => played.push(game))
  let fault = await play(gamesOf(chunk))
  if (fault && chunk.trial.pairing) played.length -= played.length % 2
  if (fault && hasPrograms(chunk.trial)) {
    const before = played.splice(0).map(([, game]) => game)
    const earlier = before.length < chunk.count ? await play(before) : undefined
    if (earlier) played.length = 0
    fault = earlier ?? fault
  }
  const { result, add } = chunkRecorder(engine, chunk, onGame)
  for (const game of played) add(...game)
  return { ...result, fault }
}

/** One game again, with all that its bots say. */
export async function watchGame(
  engine: Engine,
  entrants: readonly Entrant[],
  scheduled: ScheduledGame,
): Promise<WatchedGame> {
  const notes: BotNote[] = []
  let moves: unknown[] = []
  const fault = await playGames(engine, entrants, [scheduled], (played) => (moves = played.moves), { notes })
  const deal = dealOf(engine.game, entrants.map(playerOf), scheduled)
  return { match: fault?.match ?? labMatch(engine.game, deal, moves), notes, fault }
}
