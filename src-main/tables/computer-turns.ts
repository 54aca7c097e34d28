/** Has the computers at one table take their turns, at the pace that the player likes. */
import type { TimedThought } from '@core/api/tables'
import { describeError } from '@core/contract/refusal'
import type { Seat } from '@core/contract/seats'
import type { Referee } from '@core/match/referee'
import type { TableSurroundings } from './surroundings'

interface Hooks {
  isComputer(seat: Seat): boolean
  /** Gives the reason if the move is refused. */
  play(move: unknown): string | undefined
  /** Something changed that nobody asked for. */
  changed(): void
}

export class ComputerTurns {
  /** By move number. */
  readonly thoughts = new Map<number, TimedThought>()
  /** In a real-time game, the move that waits for the board to act it out. */
  planned: TimedThought | undefined
  failure: string | undefined
  private hurried = false
  private thinking: AbortController | undefined
  private pause: { timer: NodeJS.Timeout; end: () => void } | undefined

  constructor(
    private readonly referee: Referee,
    private readonly around: TableSurroundings,
    private readonly hooks: Hooks,
  ) {}

  /** Starts afresh on the position as it stands. */
  start(): void {
    this.stop()
    const { turn } = this.referee
    if (turn === undefined || !this.hooks.isComputer(turn)) this.hurried = false
    else void this.think(turn)
  }

  stop(): void {
    this.thinking?.abort()
    clearTimeout(this.pause?.timer)
    this.thinking = this.pause = this.planned = this.failure = undefined
  }

  /** No pause until a human's next turn. */
  hurry(): void {
    if (!this.thinking) return
    this.hurried = true
    this.pause?.end()
  }

  proceed(): void {
    if (this.planned) this.play(this.planned)
  }

  private async think(seat: Seat): Promise<void> {
    const { game, match } = this.referee
    const { signal } = (this.thinking = new AbortController())
    const asked = performance.now()
    try {
      const thought = await this.around.chooseMove(match, seat, signal)
      if (signal.aborted) return
      if (this.referee.sealsMove) this.play(thought)
      else if (game.pacing.realTime) this.planned = thought
      else {
        const pace = this.hurried
          ? 0
          : this.around.profile.current.preferences.pace * (game.pacing.duration?.(thought.move) ?? 1)
        await new Promise<void>(
          (end) => (this.pause = { end, timer: setTimeout(end, asked + pace - performance.now()) }),
        )
        if (signal.aborted) return
        this.play(thought)
      }
    } catch (error) {
      if (signal.aborted) return
      this.failure = describeError(error, this.around.profile.t)
    }
    this.hooks.changed()
  }

  private play(thought: TimedThought): void {
    this.thoughts.set(this.referee.match.cursor, thought)
    const refused = this.hooks.play(thought.move)
    if (refused) this.failure = this.around.profile.t.notices.unexpected(refused)
  }
}
