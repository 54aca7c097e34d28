/** One match in play. It does as it is told: whether a seat may ask for something is for `seat.ts` to say. */
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Attendance, MoveRefusal, TableFrame, TableName } from '@core/api/seat'
import { describeError } from '@core/contract/refusal'
import { isHuman, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import type { Match } from '@core/match/match'
import { Referee } from '@core/match/referee'
import { newEntry } from '@core/profile/history/entry'
import { Curtain } from './curtain'
import { Pacer } from './pacer'
import type { Policy } from './policy'
import { passesBefore, raceAt, type Race } from './race'
import type { TableServices } from './services'

/** The window's `Tables`, or a `Party`. */
export interface TableOwner {
  /** Hears of every change, and stores the match. */
  changed(table: Table): void
  sendToWindow(table: Table): void
  /** Whether the game that this one replaced can still be brought back. */
  canRestore?(table: Table): boolean
  attendance?(): Attendance
}

/** From the clock, so that a guest who outlasts a run of the app cannot take a new table for the old. */
let lastKey = Date.now()

export class Table {
  readonly key = ++lastKey
  readonly referee: Referee
  readonly pacer: Pacer
  readonly curtain: Curtain
  /** The moves before an exercise, which cannot be undone. */
  readonly fixedMoves: number
  /** By seat: when they became ready for the next hand. */
  readonly ready = new Map<Seat, number>()
  race: Race | undefined
  answer: TableFrame['answer']
  /** Settles once that answer is marked. */
  marking: Promise<void> | undefined
  private lastRace: { from: number; to: number; winner: Seat | undefined } | undefined
  private isShown = false

  constructor(
    readonly name: TableName,
    match: Match,
    readonly policy: Policy,
    readonly services: TableServices,
    readonly owner: TableOwner,
  ) {
    this.referee = new Referee(gameById(match.game), match)
    this.curtain = new Curtain(this.referee, () => this.sendFrame())
    this.pacer = new Pacer(this, services)
    this.fixedMoves = policy.script ? match.cursor : 0
    this.race = policy.races ? raceAt(this.referee) : undefined
  }

  get match(): Match {
    return this.referee.match
  }

  /** The position that the players are shown, which in a race may be ahead of the match. */
  get shown(): Referee {
    return this.race && !this.race.isHeld ? this.race.ahead : this.referee
  }

  /** Whether a human has moved, even if that was undone. */
  get isBegun(): boolean {
    return this.referee.canRedo || this.referee.lastDecision !== undefined
  }

  get isUnderWay(): boolean {
    return this.isBegun && this.referee.turn !== undefined
  }

  /** Whether nothing more will be played, though the rules may have a turn. */
  get isStopped(): boolean {
    const { script, guide } = this.policy
    if (guide?.isOver) return true
    return this.referee.turn === undefined || (!!this.answer && script?.answer !== 'played-on')
  }

  get presentPeople(): Seat[] {
    const away = this.owner.attendance?.().away
    return this.match.seats.flatMap((player, seat) => (isHuman(player) && !away?.includes(seat) ? seat : []))
  }

  isComputer(seat: Seat): boolean {
    return !isHuman(this.match.seats[seat]) || (this.owner.attendance?.().standIns.includes(seat) ?? false)
  }

  sendFrame(): void {
    if (this.isShown) this.owner.sendToWindow(this)
  }

  show(): void {
    this.isShown = true
    if (!this.policy.playsUnseen) this.wake()
  }

  hide(): void {
    this.isShown = false
    this.curtain.drop()
    if (!this.policy.playsUnseen) this.pacer.stop()
  }

  /** Sets going whatever happens by itself. */
  wake(isNew = true): void {
    if ((this.isShown || this.policy.playsUnseen) && !this.isStopped) this.pacer.start(isNew)
    else this.pacer.stop()
  }

  amend(change: Parameters<Referee['amend']>[0]): void {
    this.referee.amend(change)
    this.owner.changed(this)
  }

  markAssisted(): void {
    if (!this.match.assisted && !this.referee.outcome) this.amend({ assisted: true })
  }

  /** Developer mode shows its secrets, which the others at this keyboard must come to know. */
  markExposed(): void {
    this.markAssisted()
    if (this.curtain.isNeeded && !this.match.exposed && !this.referee.outcome) this.amend({ exposed: true })
  }

  /** Undo or redo. */
  jump(direction: 'undo' | 'redo'): void {
    this.referee[direction]()
    if (this.match.cursor <= this.fixedMoves) this.answer = undefined
    this.moved(this.match.cursor)
  }

  /** A move that only goes on is the table's to make, once enough seats are ready. */
  markReady(seats: readonly Seat[]): void {
    for (const seat of seats) if (!this.ready.has(seat)) this.ready.set(seat, performance.now())
    this.owner.changed(this)
    this.wake(false)
  }

  /** Why a move that was sent in a race has come too late, if it has. Passes alone leave an ordinary move in time. */
  lateness(seat: Seat, moveNumber: number, move: unknown): MoveRefusal | undefined {
    const { lastRace, referee } = this
    const { cursor } = referee.match
    // Other seats' asides leave a move between hands in time.
    if (
      moveNumber === cursor ||
      (referee.intermission && moveNumber >= referee.finishedMoves && moveNumber < cursor)
    )
      return undefined
    if (lastRace?.from !== moveNumber || lastRace.winner === seat) return { why: 'stale' }
    const isInTime = lastRace.winner === undefined && lastRace.to === cursor && !referee.check(seat, move)
    return isInTime ? undefined : { why: 'beaten', by: lastRace.winner }
  }

  play(seat: Seat, move: unknown): MoveRefusal | undefined {
    const { race, referee, policy } = this
    const { match, hasUndoneEnding } = referee
    const passes = race && passesBefore(race, seat, move)
    const refused = passes === undefined ? this.shown.check(seat, move) : undefined
    if (refused) return refused
    if (race?.isHeld && passes === undefined) return { why: 'out-of-turn' }
    const reason = policy.guide?.admit(move)
    if (reason) return { why: 'wrong', reason }
    if (policy.script && match.cursor === this.fixedMoves) this.submitAnswer(move)
    if (policy.script?.answer === 'judged') return undefined
    if (race) this.writePasses(race, passes, seat)
    if (isHuman(match.seats[seat])) this.pacer.thoughts.delete(match.cursor)
    referee.submit(seat, referee.match.cursor, move)
    // The history holds the ending that was undone; a different one is another game.
    if (hasUndoneEnding) referee.amend({ id: randomUUID() })
    this.playForcedMoves()
    this.moved(match.cursor)
    return undefined
  }

  /** Makes one of a seat's asides, if it is one. Whoever was ready stays so, and the time that has passed counts. */
  playAside(seat: Seat, move: unknown): boolean {
    const { referee, match } = this
    if (!referee.asides(seat).some((aside) => isDeepStrictEqual(aside, move))) return false
    const wasEnding = referee.intermission?.endsMatch
    referee.submit(referee.turn as Seat, match.cursor, move)
    // Someone who was ready to play on has not agreed to end the match, nor the other way round.
    this.moved(match.cursor, false, wasEnding === referee.intermission?.endsMatch)
    return true
  }

  playFor(seat: Seat, move: unknown): string | undefined {
    const refused = this.play(seat, move)
    return refused?.why === 'illegal' ? refused.rejection.code : refused?.why
  }

  /** Everyone lets the chance go. */
  endRace(): void {
    const { race, match } = this
    if (!race) return
    this.writePasses(race, undefined, undefined)
    this.playForcedMoves()
    this.moved(match.cursor, race.isHeld)
  }

  /** With no move, the player gives up. */
  submitAnswer(move?: unknown): void {
    const answer: Table['answer'] = (this.answer = {})
    this.marking = this.policy.script
      ?.mark(this.match, move)
      .then(
        (marking) => (answer.marking = marking),
        (error: unknown) => (answer.failure = describeError(error, this.services.profile.t)),
      )
      .then(() => this.sendFrame())
  }

  private writePasses({ asked }: Race, count: number | undefined, winner: Seat | undefined): void {
    const from = this.match.cursor
    for (const { seat, pass } of asked.slice(0, count)) this.referee.submit(seat, this.match.cursor, pass)
    this.lastRace = { from, to: this.match.cursor, winner }
  }

  /** In a race nobody is passed over, since that would show who cannot take the chance. */
  private playForcedMoves(): void {
    const { referee, policy } = this
    while (referee.forcedMove !== undefined && !(policy.races && referee.chance))
      if (referee.submit(referee.turn as Seat, referee.match.cursor, referee.forcedMove)) return
  }

  private moved(from: number, isNew = true, staysReady = false): void {
    const { referee, policy } = this
    const { turn, outcome, match } = referee
    // History first: after a crash between the two, the last move is merely played again.
    if (turn === undefined && policy.entersHistory && match.seats.some(isHuman))
      this.services.history.add(newEntry(match, outcome, Date.now()))
    this.race = policy.races ? raceAt(referee) : undefined
    if (!staysReady) this.ready.clear()
    this.curtain.follow(referee.eventsSince(from))
    this.owner.changed(this)
    this.wake(isNew)
  }
}
