/** A user's bot in one seat of one game. It is told that seat's view and the public events, and nothing else. */
import { hash } from 'node:crypto'
import type { Engine } from '@core/contract/engine'
import type { Deal } from '@core/contract/game'
import { computerRandom } from '@core/contract/play-out'
import type { Seed } from '@core/contract/random'
import { excerpt } from '@core/contract/refusal'
import type { Seat } from '@core/contract/seats'
import type { BotFault, BotNote } from '@core/lab/bot-fault'
import { addMove, type Clock } from '@core/lab/scores'
import type { Match } from '@core/match/match'
import { BotError, type Runner } from './runner'
import { Overdue, type Task } from './task'

/** For a file's move, in milliseconds. Its budget comes long before, even on a busy machine, unless it is stuck in a built-in function. */
export const FILE_DEADLINE = 30_000

const DETAIL_LIMIT = 300
const FAULT_LOG_LINES = 20
const NOTE_LOG_LINES = 200

/** One way only: no bot can get from its own numbers to the deal, or to another seat's. */
function entropyOf(seed: Seed, seat: Seat): number[] {
  const digest = hash('sha256', `parlour bot ${seed} ${seat}`)
  return [0, 4, 8, 12, 16].map((offset) => parseInt(digest.slice(2 * offset, 2 * offset + 8), 16))
}

function parsed(answer: string): unknown {
  try {
    return JSON.parse(answer)
  } catch {
    return undefined
  }
}

export class SeatedBot {
  /** On its last move, in a game that is watched. */
  note: BotNote | undefined
  /** Whether it has had anything to decide. */
  begun = false
  private eventsTold = 0
  /** The steps of the move in the making, in a game of steps. */
  private taken: unknown[] = []

  constructor(
    private readonly engine: Engine,
    private readonly deal: Deal,
    private readonly seat: Seat,
    readonly player: { name: string; runner: Runner; watched: boolean; clock?: Clock },
  ) {}

  /** A legal move, as number `index`. `events` are all since the deal. Throws a `BotError` otherwise. */
  *choose(state: unknown, events: readonly unknown[], index: number): Task<unknown> {
    const { game, protocol } = this.engine
    let view = (game.uncopiedView ?? game.view)(state, this.seat)
    this.note = undefined
    const routine = protocol.routine?.(view, computerRandom(this.deal.seed, this.seat, index))
    if (routine !== undefined) return routine
    if (!this.begun) yield* this.begin()

    const { steps } = protocol
    if (!steps) return yield* this.ask(view, events, index, (move) => !game.check(state, move))
    while (view !== undefined) {
      const legal = game.legal?.(view)
      this.taken.push(yield* this.ask(view, events, index, (step) => legal?.includes(step) ?? true))
      view = steps.after(view, this.taken)
    }
    return steps.join(this.taken.splice(0))
  }

  /** Once the game is over, or given up. */
  end(state: unknown, events: readonly unknown[]): void {
    if (!this.begun) return
    this.player.runner.end?.({
      events: this.news(events),
      result: this.engine.game.outcome(state)?.results[this.seat] ?? null,
    })
  }

  /** Throws a `BotError` if it has printed more than its answers. */
  checkQuiet(): void {
    const { unasked } = this.player.runner
    if (unasked) throw new BotError('unasked', unasked)
  }

  /** Ends the bot. `match` holds the moves before the one that it was choosing. Our own errors are thrown on. */
  async faultFrom(error: unknown, match: Match, deadline: number): Promise<BotFault> {
    const { name, runner } = this.player
    const log = runner.log.slice(-FAULT_LOG_LINES).map((line) => excerpt(line, DETAIL_LIMIT))
    let known = error instanceof Overdue ? new BotError('silence', String(deadline)) : error
    if (known instanceof BotError && known.cause === 'illegal') {
      // After a stray line, the move may be a sound answer to the question before.
      await runner.finish?.()
      if (runner.unasked) known = new BotError('unasked', runner.unasked)
    }
    runner.close()
    if (!(known instanceof BotError)) throw error
    const moves = [...match.moves]
    if (this.taken.length > 0) moves.push(this.engine.protocol.steps?.join(this.taken))
    return {
      bot: name,
      kind: runner.kind,
      cause: known.cause,
      detail: excerpt(known.detail, DETAIL_LIMIT),
      ...known.place,
      log,
      match: { ...match, moves, cursor: moves.length },
    }
  }

  private *begin(): Task<void> {
    const { runner, watched } = this.player
    const { options, seed } = this.deal
    this.begun = true
    yield* runner.begin({ game: this.engine.game.id, options, entropy: entropyOf(seed, this.seat), watched })
  }

  private news(events: readonly unknown[]): unknown[] {
    const news = events.slice(this.eventsTold).map(this.engine.protocol.event)
    this.eventsTold = events.length
    return news.filter((event) => event !== undefined)
  }

  private *ask(
    view: unknown,
    events: readonly unknown[],
    index: number,
    isLegal: (move: unknown) => boolean,
  ): Task<unknown> {
    const { game, protocol } = this.engine
    const { runner, watched, clock } = this.player
    this.checkQuiet()
    const answer = yield* runner.ask({
      view: () => protocol.view(view),
      legal: () => game.legal?.(view).map(protocol.writeMove),
      events: () => this.news(events),
    })
    if (clock && runner.took !== undefined) addMove(clock, runner.took)
    if (watched) {
      const log = [...(this.note?.log ?? []), ...runner.log].slice(-NOTE_LOG_LINES)
      this.note = { index, reason: runner.reason || (this.note?.reason ?? ''), log }
    }
    const move = protocol.readMove(parsed(answer))
    if (move === undefined) throw new BotError('not-a-move', answer)
    if (!isLegal(move)) throw new BotError('illegal', answer)
    this.checkQuiet()
    return move
  }
}
