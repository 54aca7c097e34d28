/** Whose view the window is sent. Where people share it, a hand is sent only once its player has asked for it. */
import { GUEST, PERSON, seatOnScreen, SPECTATOR, type Seat } from '@core/contract/seats'
import type { Referee } from '@core/match/referee'

export class Curtain {
  readonly isNeeded: boolean
  private liftedFor: Seat | undefined

  constructor(private readonly referee: Referee) {
    const { game, match } = referee
    this.isNeeded =
      !game.pacing.isOpen && !game.pacing.realTime && match.seats.filter((each) => each === PERSON).length > 1
  }

  get viewer(): Seat {
    const { turn, match } = this.referee
    if (this.isNeeded) return this.liftedFor ?? SPECTATOR
    const isSharedTable = match.seats.includes(GUEST) && !match.seats.includes(PERSON)
    return isSharedTable ? SPECTATOR : seatOnScreen(match.seats, turn)
  }

  /** The person whose turn it is, until they lift it. */
  get waitsFor(): Seat | undefined {
    const { turn, match } = this.referee
    const isDown = this.isNeeded && this.liftedFor === undefined
    return isDown && turn !== undefined && match.seats[turn] === PERSON ? turn : undefined
  }

  lift(): void {
    this.liftedFor ??= this.waitsFor
  }

  drop(): void {
    this.liftedFor = undefined
  }

  /** It falls as soon as the turn has passed. */
  follow(): void {
    if (this.liftedFor !== this.referee.turn) this.drop()
  }
}
