/** Turns the times of paints, whatever the display's rate, into frames of a fixed length. */

/** Beyond this, time that was lost stays lost: the snake is never run into a wall to catch up. */
const MOST_CAUGHT_UP_MS = 100
const GAPS_KEPT = 120
/** So that sums of sixtieths of a second do not fall a hair short of a whole frame. */
const ROUNDING_MS = 1e-6

export class FrameClock {
  frames = 0
  drops = 0
  /** All the time that it has run, whether caught up or not. */
  elapsedMs = 0
  /** Between the latest paints, oldest first. */
  readonly gaps: number[] = []
  private lastPaint: number | undefined
  private owedMs = 0

  constructor(
    readonly frameMs: number,
    private readonly onDrop: (overrunMs: number) => void,
  ) {}

  /** How much of the next frame has gone by, from 0 to 1. */
  get fraction(): number {
    return Math.max(0, this.owedMs / this.frameMs)
  }

  /** The longest gap that is not a drop: a frame and one display interval. */
  get allowanceMs(): number {
    // Late paints only ever lengthen gaps, so the display's own interval is among the short ones.
    const interval = this.gaps.toSorted((one, other) => one - other)[this.gaps.length >> 3]
    return this.frameMs + (interval ?? 0)
  }

  /** Gives how many frames are due. */
  paint(now: number): number {
    const gap = now - (this.lastPaint ?? now)
    this.lastPaint = now
    if (gap <= 0) return 0
    if (this.gaps.push(gap) > GAPS_KEPT) this.gaps.shift()
    const overrun = gap - this.allowanceMs
    if (overrun > 0) {
      this.drops++
      this.onDrop(overrun)
    }
    this.elapsedMs += gap
    this.owedMs += Math.min(gap, MOST_CAUGHT_UP_MS)
    const due = Math.floor((this.owedMs + ROUNDING_MS) / this.frameMs)
    this.owedMs -= due * this.frameMs
    this.frames += due
    return due
  }

  /** The time until the next paint does not count. */
  stop(): void {
    this.lastPaint = undefined
  }
}
