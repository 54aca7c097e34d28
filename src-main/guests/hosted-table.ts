/** A table with guests. It plays on whatever the window shows, and allows nothing that would give one seat an edge. */
import type { Guests, TableFrame } from '@core/api/tables'
import type { Seat } from '@core/contract/seats'
import type { Match } from '@core/match/match'
import type { TableSurroundings } from '../tables/surroundings'
import { Table } from '../tables/table'

/** A guest's page lets a chance go by itself. This is for one that is asleep, and so is a little longer. */
const CHANCE_MS = 6000

export interface Gathering {
  guests(): Guests
  /** Hears of every change to the match. */
  changed(): void
}

export class HostedTable extends Table {
  private lapsing: NodeJS.Timeout | undefined

  constructor(
    match: Match,
    around: TableSurroundings,
    private readonly gathering: Gathering,
  ) {
    super('hosted', match, around, { keep: () => gathering.changed(), canRestore: () => false })
  }

  override get canUndo(): boolean {
    return false
  }

  override get guests(): Guests {
    return this.gathering.guests()
  }

  override show(): void {
    this.isShown = true
  }

  override hide(): void {
    this.isShown = false
  }

  override wake(): void {
    const { turn, lapse, match } = this.referee
    clearTimeout(this.lapsing)
    this.computers.start()
    if (turn === undefined || lapse === undefined || this.guests.isUntimed) return
    this.lapsing = setTimeout(() => this.play(turn, match.cursor, lapse), CHANCE_MS)
  }

  close(): void {
    clearTimeout(this.lapsing)
    this.computers.stop()
  }

  guestFrame(seat: Seat): TableFrame {
    return this.frameFor(seat)
  }
}
