/** One match in play: its referee, its computers, and the frames that the window gets of it. */
import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { Guests, TableFrame, TableName } from '@core/api/tables'
import { isHuman, PERSON, seatsSeenFrom, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import type { Match } from '@core/match/match'
import { isBetweenPeople } from '@core/match/people'
import { Referee, type Refused } from '@core/match/referee'
import { clearedWins, runningScore } from '@core/match/rematch'
import { newEntry } from '@core/profile/history/entry'
import { ComputerTurns } from './computer-turns'
import { Curtain } from './curtain'
import type { TableSurroundings } from './surroundings'

export interface Keeper {
  /** Hears of every change to the match. */
  keep(table: Table): void
  /** Whether the game that this one replaced can still be brought back. */
  canRestore(table: Table): boolean
}

/** From the clock, so that a guest who outlasts a run of the app cannot take a new table for the old. */
let lastKey = Date.now()

export class Table {
  readonly key = ++lastKey
  readonly referee: Referee
  readonly computers: ComputerTurns
  readonly curtain: Curtain
  /** Moves that cannot be undone: in a retry, those before the decision. */
  readonly fixedMoves: number
  protected isShown = false
  private revision = 0

  constructor(
    readonly name: TableName,
    match: Match,
    protected readonly around: TableSurroundings,
    private readonly keeper: Keeper,
  ) {
    this.referee = new Referee(gameById(match.game), match)
    this.curtain = new Curtain(this.referee)
    this.fixedMoves = match.retry ? match.cursor : 0
    this.computers = new ComputerTurns(this.referee, around, {
      isComputer: (seat) => this.isComputer(seat),
      play: (move) => this.playForComputer(move),
      changed: () => this.sendFrame(),
    })
  }

  get match(): Match {
    return this.referee.match
  }

  /** Whether a human has moved, even if that was undone. */
  get isBegun(): boolean {
    return this.referee.canRedo || this.referee.lastDecision !== undefined
  }

  get isUnderWay(): boolean {
    return this.isBegun && this.referee.turn !== undefined
  }

  get isPersonsTurn(): boolean {
    const { turn, match } = this.referee
    return turn !== undefined && match.seats[turn] === PERSON && turn === this.curtain.viewer
  }

  /** Where several humans play, a review would show each how the others think. */
  get reviewable(): number {
    const { seats, retry } = this.match
    return !retry && seats.includes(PERSON) && seats.filter(isHuman).length === 1
      ? this.referee.finishedMoves
      : 0
  }

  get canUndo(): boolean {
    const { game, lastDecision = -1 } = this.referee
    return !game.pacing.realTime && lastDecision >= this.fixedMoves
  }

  /** Only at a hosted table. */
  get guests(): Guests | undefined {
    return undefined
  }

  get allowsHints(): boolean {
    return this.guests?.allowsHints ?? true
  }

  isComputer(seat: Seat): boolean {
    return !isHuman(this.match.seats[seat]) || (this.guests?.standIns.includes(seat) ?? false)
  }

  /** For the window. */
  frame(): TableFrame {
    const { referee, computers, curtain } = this
    // Whoever is shown the secrets has had help.
    const showsSecrets = this.around.profile.current.settings.developerMode && !this.guests
    if (showsSecrets) this.markAssisted()
    return {
      ...this.frameFor(curtain.viewer),
      curtain: curtain.waitsFor,
      isShared: curtain.isNeeded,
      late: referee.match.late,
      reviewable: this.reviewable,
      notes: referee.match.notes?.[curtain.viewer],
      failure: computers.failure,
      secrets: showsSecrets
        ? { seed: referee.match.seed, state: referee.reveal(), thoughts: computers.thoughts }
        : undefined,
    }
  }

  sendFrame(): void {
    if (this.isShown) this.around.send({ type: 'frame', frame: this.frame() })
  }

  /** Computers play only while the table is on screen. */
  show(): void {
    this.isShown = true
    this.wake()
  }

  hide(): void {
    this.isShown = false
    this.curtain.drop()
    this.computers.stop()
  }

  /** Sets going whatever moves by itself. */
  wake(): void {
    if (this.isShown) this.computers.start()
  }

  clearScore(): void {
    this.referee.amend({ wins: clearedWins(this.match, this.referee.outcome) })
    this.keeper.keep(this)
  }

  /** The window plays for every person at it, and for nobody else. */
  playForPerson(moveNumber: number, move: unknown): Refused | undefined {
    return this.isPersonsTurn
      ? this.play(this.referee.turn as Seat, moveNumber, move)
      : { why: 'out-of-turn' }
  }

  /** Notes of the wrong shape, or for a seat that is not at the window, are dropped. */
  note(seat: Seat, notes: unknown): void {
    const { game, match } = this.referee
    const { success, output } = v.safeParse(game.pacing.notesSchema ?? v.never(), notes)
    if (!success || match.seats[seat] !== PERSON) return
    this.referee.amend({ notes: { ...match.notes, [seat]: output } })
    this.keeper.keep(this)
  }

  undo(): void {
    if (!this.canUndo) return
    this.referee.undo()
    this.moved()
  }

  redo(): void {
    if (!this.referee.canRedo) return
    this.referee.redo()
    this.moved()
  }

  markAssisted(): void {
    if (this.match.assisted || this.referee.outcome) return
    this.referee.amend({ assisted: true })
    this.keeper.keep(this)
  }

  play(seat: Seat, moveNumber: number, move: unknown): Refused | undefined {
    const { hasUndoneEnding } = this.referee
    const refused = this.referee.submit(seat, moveNumber, move)
    if (refused) return refused
    if (isHuman(this.match.seats[seat])) this.computers.thoughts.delete(moveNumber)
    // The history holds the ending that was undone; a different one is another game.
    if (hasUndoneEnding) this.referee.amend({ id: randomUUID() })
    this.playForcedMoves()
    this.moved()
    return undefined
  }

  protected frameFor(seat: Seat): TableFrame {
    const { referee, computers, name, key, canUndo, guests, match } = this
    const { id, assisted, daily, seats } = match
    return {
      ...referee.frame(seat),
      seats: guests || this.curtain.isNeeded ? seatsSeenFrom(seats, seat) : seats,
      id,
      assisted,
      daily,
      name,
      key,
      canUndo,
      guests,
      wins: isBetweenPeople(seats) ? runningScore(match, referee.outcome) : undefined,
      revision: ++this.revision,
      canRedo: referee.canRedo,
      canRestore: this.keeper.canRestore(this),
      planned: computers.planned?.move,
    }
  }

  private playForComputer(move: unknown): string | undefined {
    const refused = this.play(this.referee.turn as Seat, this.match.cursor, move)
    return refused?.why === 'illegal' ? refused.rejection.code : refused?.why
  }

  /** Where several humans play, one who was never stopped would be seen not to hold the card. */
  private playForcedMoves(): void {
    const { referee } = this
    const { seats } = referee.match
    const isAlone = !isBetweenPeople(seats)
    for (
      let { turn } = referee;
      turn !== undefined && (isAlone || this.isComputer(turn));
      turn = referee.turn
    ) {
      const move = referee.forcedMove
      if (move === undefined || referee.submit(turn, referee.match.cursor, move)) return
    }
  }

  private moved(): void {
    const { turn, outcome, match } = this.referee
    // History first: after a crash between the two, the last move is merely played again.
    if (turn === undefined && !match.retry && match.seats.some(isHuman))
      this.around.history.add(newEntry(match, outcome, Date.now()))
    this.curtain.follow()
    this.keeper.keep(this)
    this.wake()
  }
}
