/** Whose view the window is sent. Where people share it, a hand is sent only once its player has asked for it. */
import { GUEST, PERSON, seatOnScreen, SPECTATOR, type Seat } from '@core/contract/seats'
import type { Referee } from '@core/match/referee'

/** For a player to see what they drew, when drawing has ended their turn. */
const LINGER_MS = 2000

export class Curtain {
  readonly isNeeded: boolean
  private liftedFor: Seat | undefined
  private lingering: NodeJS.Timeout | undefined

  constructor(
    private readonly referee: Referee,
    private readonly hasFallen: () => void,
  ) {
    const { isOpen, realTime } = referee.game.pacing
    this.isNeeded = !isOpen && !realTime && referee.match.seats.filter((each) => each === PERSON).length > 1
  }

  get viewer(): Seat {
    const { turn, match } = this.referee
    if (this.isNeeded) return this.liftedFor ?? SPECTATOR
    const isSharedTable = match.seats.includes(GUEST) && !match.seats.includes(PERSON)
    return isSharedTable ? SPECTATOR : seatOnScreen(match.seats, turn)
  }

  /** The person whose turn it is, until they lift it. A result is for all to see. */
  get waitsFor(): Seat | undefined {
    const { turn, match, intermission, dealersMove } = this.referee
    const isDown = this.isNeeded && this.liftedFor === undefined && !intermission && !dealersMove
    return isDown && turn !== undefined && match.seats[turn] === PERSON ? turn : undefined
  }

  lift(): void {
    this.liftedFor ??= this.waitsFor
  }

  drop(): void {
    clearTimeout(this.lingering)
    this.liftedFor = this.lingering = undefined
  }

  /** It falls once the turn has passed. `events` are of the moves just made. */
  follow(events: readonly unknown[]): void {
    const { liftedFor: seat, referee } = this
    if (seat === undefined || referee.intermission || referee.dealersMove || referee.turn === undefined)
      return this.drop()
    if (seat === referee.turn || this.lingering) return
    if (!events.some((event) => referee.game.pacing.showsCards?.(event, seat))) return this.drop()
    this.lingering = setTimeout(() => {
      this.lingering = undefined
      this.follow([])
      this.hasFallen()
    }, LINGER_MS)
  }
}
