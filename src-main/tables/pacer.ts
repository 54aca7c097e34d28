/** Makes whatever happens at a table by itself, in its own time: computers' moves, the end of a race, the next hand. */
import type { TimedThought } from '@core/api/seat'
import { describeError } from '@core/contract/refusal'
import type { Seat } from '@core/contract/seats'
import type { Match } from '@core/match/match'
import type { Referee } from '@core/match/referee'
import { turnAt, type Turn } from '@core/match/thinking'
import type { Policy } from './policy'
import type { Race } from './race'
import type { TableServices } from './services'

/** Milliseconds. None depends on who holds what. */
export const PAUSES = {
  /** Before a computer claims a chance, and before the chance is gone if no person is to move. */
  reaction: 1300,
  race: 1600,
  /** A result stays at least this long for someone who is not ready, and for a player this long after the first is. */
  reading: 5500,
  patience: 10_000,
  /** Before the dealer turns up a card. */
  dealing: 1500,
}
/** For a host who has asked for chances to wait. */
const UNHURRIED = 3

interface PacedTable {
  referee: Referee
  policy: Policy
  race: Race | undefined
  /** By seat: when they became ready for the next hand. */
  ready: ReadonlyMap<Seat, number>
  presentPeople: Seat[]
  isComputer(seat: Seat): boolean
  /** Gives the reason if the move is refused. */
  playFor(seat: Seat, move: unknown): string | undefined
  endRace(): void
  sendFrame(): void
}

export class Pacer {
  /** By move number. */
  readonly thoughts = new Map<number, TimedThought>()
  /** In a real-time game, the move that waits for the board to act it out. */
  planned: TimedThought | undefined
  failure: string | undefined
  /** When the position came up. */
  private since = 0
  private isHurried = false
  private thinking = new AbortController()
  private timers: NodeJS.Timeout[] = []
  private endPause: (() => void) | undefined

  constructor(
    private readonly table: PacedTable,
    private readonly services: TableServices,
  ) {}

  /** Unless the position is new to those who are looking, the time that has passed in it counts. */
  start(isNew: boolean): void {
    this.stop()
    if (isNew) this.since = performance.now()
    const { race, referee, policy } = this.table
    const { turn, intermission, dealersMove } = referee
    const scripted = policy.guide?.scripted
    if (race) this.runRace(race)
    else if (scripted !== undefined) return this.followScript(turn as Seat, scripted)
    else if (dealersMove !== undefined)
      return this.pause(PAUSES.dealing, () => this.table.playFor(turn as Seat, dealersMove))
    else if (intermission) this.awaitPeople(turn as Seat, intermission)
    else if (turn !== undefined && this.table.isComputer(turn)) return this.takeTurn()
    else if (turn !== undefined) this.after(policy.turnLimit, () => this.takeTurn())
    if (!race) this.isHurried = false
  }

  stop(): void {
    this.thinking.abort()
    this.thinking = new AbortController()
    this.timers.splice(0).forEach(clearTimeout)
    this.endPause = this.planned = this.failure = undefined
  }

  /** No pause until a human's next turn. */
  hurry(): void {
    const { turn, dealersMove } = this.table.referee
    if (turn === undefined || (!this.table.race && !this.table.isComputer(turn) && !dealersMove)) return
    this.isHurried = true
    this.endPause?.()
  }

  proceed(): void {
    if (this.planned) this.play(this.planned)
  }

  private takeTurn(): void {
    const { game, match, sealsMove } = this.table.referee
    this.think(match, turnAt(this.table.referee), (thought) => {
      if (sealsMove) return this.play(thought)
      if (game.pacing.realTime) return void (this.planned = thought)
      const { pace } = this.services.profile.current.preferences
      this.pause(pace * (game.pacing.duration?.(thought.move) ?? 1), () => this.play(thought))
    })
  }

  /** Slower than a computer, since the player is learning what to look at. A snake keeps to a crawl. */
  private followScript(seat: Seat, move: unknown): void {
    const { game, sealsMove } = this.table.referee
    const turns = sealsMove ? 0 : game.pacing.realTime ? 0.5 : 2 * (game.pacing.duration?.(move) ?? 1)
    this.pause(this.services.profile.current.preferences.pace * turns, () => this.table.playFor(seat, move))
  }

  private runRace({ asked, ahead, isHeld }: Race): void {
    const { table } = this
    const scale = this.services.profile.current.preferences.untimed ? UNHURRIED : 1
    const claimants = asked.filter(({ seat, claims }) => claims.length > 0 && table.isComputer(seat))
    const askNext = (): void => {
      const next = claimants.shift()
      // A pass is no claim, and so is refused.
      if (next) this.think(next.match, next.turn, ({ move }) => table.playFor(next.seat, move) && askNext())
    }
    this.after(scale * PAUSES.reaction, askNext)
    const waitsForPerson = !isHeld && ahead.turn !== undefined && !table.isComputer(ahead.turn)
    if (waitsForPerson) this.isHurried = false
    this.after(waitsForPerson ? table.policy.turnLimit : scale * PAUSES.race, () => table.endRace())
  }

  private awaitPeople(dealer: Seat, { next, seats, endsMatch }: NonNullable<Referee['intermission']>): void {
    const { ready, presentPeople, policy } = this.table
    const goOn = (): void => void this.table.playFor(dealer, next)
    const unready = presentPeople.filter((seat) => !ready.has(seat))
    if (ready.size > 0 && unready.length === 0) goOn()
    else if (endsMatch) return
    else if (unready.every((seat) => !seats.includes(seat) || this.table.isComputer(seat)))
      this.after(PAUSES.reading, goOn)
    else if (ready.size > 0) this.after(Math.min(...ready.values()) - this.since + PAUSES.patience, goOn)
    else this.after(policy.turnLimit, goOn)
  }

  private think(match: Match, turn: Turn, then: (thought: TimedThought) => unknown): void {
    const { signal } = this.thinking
    void this.services.chooseMove(match, turn, signal).then(
      (thought) => signal.aborted || this.andTell(() => then(thought)),
      (error: unknown) =>
        signal.aborted || this.andTell(() => (this.failure = describeError(error, this.services.profile.t))),
    )
  }

  private play(thought: TimedThought): void {
    const { match, turn } = this.table.referee
    this.thoughts.set(match.cursor, thought)
    const refused = this.table.playFor(turn as Seat, thought.move)
    if (refused) this.failure = this.services.profile.t.notices.unexpected(refused)
  }

  private pause(milliseconds: number, then: () => void): void {
    this.endPause = then
    this.after(this.isHurried ? 0 : milliseconds, then)
  }

  /** Counted from `since`. */
  private after(milliseconds: number | undefined, then: () => void): void {
    if (milliseconds === undefined) return
    const left = Math.max(0, this.since + milliseconds - performance.now())
    this.timers.push(setTimeout(() => this.andTell(then), left))
  }

  /** Tells the window of what nobody asked for, if anything came of it. */
  private andTell(work: () => unknown): void {
    const { match } = this.table.referee
    work()
    if (match !== this.table.referee.match || this.planned || this.failure) this.table.sendFrame()
  }
}
