/** Plays whole games in which users' bots take part. For the utility processes that are set apart for them. */
import type { Engine } from '@core/contract/engine'
import { type Entrant, playerOf } from '@core/contract/entrant'
import type { Deal } from '@core/contract/game'
import { Playout } from '@core/contract/play-out'
import type { Seed } from '@core/contract/random'
import { dealOf, labMatch, type ScheduledGame } from '@core/lab/deals'
import { addMove, type Clock } from '@core/lab/scores'
import type { LabGame } from '@core/lab/simulate'
import type { BotFault, BotNote, WatchedGame } from '@core/lab/bot-fault'
import { MOVE_LIMIT } from '@core/match/match'
import type { Runner } from './runner'
import { runnersFor } from './runners'
import { FILE_DEADLINE, SeatedBot } from './seated-bot'
import { perform, type Task } from './task'

/** Characters that bots may say in one game, so that its file stays small enough to open. */
const NOTES_LIMIT = 500_000

/** `place` is the bot's in the line-up. */
export type PlacedFault = BotFault & { place: number; notes: BotNote[] }

export interface PlayOptions {
  /** Whether what the bots say is wanted. */
  watched?: boolean
  /** By place in the line-up. */
  clocks?: Clock[]
  deadline?: number
}

interface Turn {
  bot: SeatedBot
  place: number
  deal: Deal
  moves: unknown[]
  notes: BotNote[]
}

/** Stops at the first fault, and gives it. Programs start and end here. */
export async function playGames<Game extends ScheduledGame>(
  engine: Engine,
  entrants: readonly Entrant[],
  games: Iterable<Game>,
  onPlayed: (played: LabGame, game: Game) => void,
  { watched = false, clocks, deadline = FILE_DEADLINE }: PlayOptions = {},
): Promise<PlacedFault | undefined> {
  const { game, computers, protocol } = engine
  // A deal that comes again goes to another set of runners, so that no process sees it twice.
  const runnerSets: (Runner | undefined)[][] = []
  const timesDealt = new Map<Seed, number>()
  const lastTurns = new Map<Runner, Turn>()
  // Kept out here, since a task that is overdue is cut off without unwinding.
  let thinking: Turn | undefined

  function askComputer(playout: Playout, name: string, seat: number, clock: Clock | undefined): unknown {
    const asked = clock ? performance.now() : 0
    const move = playout.ask(computers[name], seat)
    if (clock) addMove(clock, performance.now() - asked)
    return move
  }

  function* play(scheduled: ScheduledGame): Task<LabGame> {
    const deal = dealOf(game, entrants.map(playerOf), scheduled)
    const times = timesDealt.get(deal.seed) ?? 0
    timesDealt.set(deal.seed, times + 1)
    const runners = (runnerSets[times] ??= runnersFor(entrants))
    const seated = scheduled.seating.map((number, seat) => {
      const [{ name }, runner] = [entrants[number], runners[number]]
      return runner && new SeatedBot(engine, deal, seat, { name, runner, watched, clock: clocks?.[number] })
    })
    const playout = new Playout(game, deal)
    const { state, moves, events } = playout.played
    // Bots are told the opening too, which is no part of a played game.
    const opening = events.push(...(game.opening?.(state) ?? []))
    const notes: BotNote[] = []
    let [lastNews, said] = [0, 0]
    for (const seat of playout.turns()) {
      if (moves.length - lastNews === protocol.patience || moves.length === MOVE_LIMIT) break
      const [bot, place, told] = [seated[seat], scheduled.seating[seat], events.length]
      thinking = bot && { bot, place, deal, moves, notes }
      if (thinking) lastTurns.set(thinking.bot.player.runner, thinking)
      const move = bot
        ? yield* bot.choose(state, events, moves.length)
        : askComputer(playout, deal.seats[seat], seat, clocks?.[place])
      thinking = undefined
      if (bot?.note && (said += bot.note.reason.length + bot.note.log.join().length) <= NOTES_LIMIT)
        notes.push(bot.note)
      playout.play(move)
      if (events.length > told) lastNews = moves.length
      yield
    }
    for (const bot of seated) bot?.end(state, events)
    const idle = scheduled.seating.filter((_, seat) => seated[seat]?.begun === false)
    const unfinished = game.turn(state) !== undefined
    return { state, moves, events: events.slice(opening), unfinished, idle, notes }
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
    const { bot, place, deal, moves, notes } = thinking
    return { ...(await bot.faultFrom(error, labMatch(game, deal, moves), deadline)), place, notes }
  } finally {
    for (const runner of runners()) if (runner.kind === 'program') runner.close()
  }
}

/** One game again, with all that its bots say. */
export async function watchGame(
  engine: Engine,
  entrants: readonly Entrant[],
  scheduled: ScheduledGame,
): Promise<WatchedGame> {
  let played: Pick<LabGame, 'moves' | 'notes'> = { moves: [] }
  const fault = await playGames(engine, entrants, [scheduled], (game) => (played = game), { watched: true })
  if (fault)
    return { match: fault.match, notes: fault.notes, fault, seat: scheduled.seating.indexOf(fault.place) }
  const deal = dealOf(engine.game, entrants.map(playerOf), scheduled)
  return { match: labMatch(engine.game, deal, played.moves), notes: played.notes ?? [] }
}
