/**
 * A bot's move in a match at a table. Its memory lives in this process. After an undo, a restart or a change
 * to its file, it is first taken through its earlier decisions again, so that it remembers the game as it stands.
 */
import type { TimedThought } from '@core/api/seat'
import type { Engine } from '@core/contract/engine'
import { textOf, type BotEntrant } from '@core/contract/entrant'
import type { BotFault } from '@core/lab/bot-fault'
import { type Match, replay } from '@core/match/match'
import { BotError } from './runner'
import { newRunner } from './runners'
import { FILE_DEADLINE, SeatedBot } from './seated-bot'
import { perform, type Task } from './task'

export type TableAnswer = TimedThought | { fault: BotFault }

interface KeptBot {
  bot: SeatedBot
  source: string
  /** The deal, and the moves up to and including its last, as JSON. */
  seen: string
  count: number
}

/** By seat. A bot that must start again gets a new process, so that none sees a deal twice. */
const keptBots = new Map<number, KeptBot>()

export async function moveAtTable(engine: Engine, match: Match, entrant: BotEntrant): Promise<TableAnswer> {
  const { game, protocol } = engine
  const [{ name }, source] = [entrant, textOf(entrant)]
  const moves = match.moves.slice(0, match.cursor)
  const { state: present, steps } = replay(game, match)
  const seat = game.turn(present) ?? 0
  const asSeen = (made: unknown[]): string => JSON.stringify([match.id, match.seed, name, made])
  const kept = keptBots.get(seat)
  keptBots.delete(seat)
  const goesOn = kept?.source === source && kept.seen === asSeen(moves.slice(0, kept.count))
  if (!goesOn) kept?.bot.player.runner.close()
  const bot = goesOn
    ? kept.bot
    : new SeatedBot(engine, match, seat, { name, runner: newRunner(entrant), watched: true })
  let index = goesOn ? kept.count : 0

  function* decide(): Task<unknown> {
    const quiet = steps.length - 1 - steps.findLastIndex(({ events }) => events.length > 0)
    if (quiet >= (protocol.patience ?? Infinity)) {
      index = moves.length
      throw new BotError('stalled')
    }
    const { state, opening, steps: earlier } = replay(game, match, index)
    const events = [...opening, ...earlier.flatMap((step) => step.events)]
    for (; index < moves.length; index++) {
      if (game.turn(state) === seat) yield* bot.choose(state, events, index)
      events.push(...game.play(state, moves[index]))
    }
    return yield* bot.choose(state, events, index)
  }

  try {
    const started = performance.now()
    const move = await perform(decide(), FILE_DEADLINE)
    keptBots.set(seat, { bot, source, seen: asSeen([...moves, move]), count: moves.length + 1 })
    const reason = [bot.note?.reason, ...(bot.note?.log ?? [])].filter(Boolean).join(' · ')
    return { move, reason, milliseconds: performance.now() - started }
  } catch (error) {
    return { fault: await bot.faultFrom(error, { ...match, moves: moves.slice(0, index) }, FILE_DEADLINE) }
  }
}
