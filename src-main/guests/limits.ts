/** What any one device may ask of the host. docs/together.md states each of these. */
export const LIMITS = {
  /** Seated or waiting. */
  guests: 24,
  connections: 256,
  connectionsPerAddress: 48,
  messageBytes: 4096,
  /** Sent to a guest and not yet read. */
  backlogBytes: 1 << 20,
  /** For a request's headers, and for a link's first message. */
  greetingMs: 5000,
  /** Hints and odds that one guest may be waiting for. */
  questions: 8,
  messages: { burst: 60, perSecond: 30 },
  requests: { burst: 400, perSecond: 100 },
  wrongCodes: { burst: 5, perSecond: 0.5 },
}

/** A bucket of tokens. */
export class Allowance {
  private left: number
  private at = performance.now()

  constructor(private readonly rate: { burst: number; perSecond: number }) {
    this.left = rate.burst
  }

  get isSpent(): boolean {
    return this.refill() < 1
  }

  get isFull(): boolean {
    return this.refill() === this.rate.burst
  }

  /** False if there was none to take. */
  take(): boolean {
    if (this.isSpent) return false
    this.left--
    return true
  }

  private refill(): number {
    const [{ burst, perSecond }, now] = [this.rate, performance.now()]
    this.left = Math.min(burst, this.left + ((now - this.at) / 1000) * perSecond)
    this.at = now
    return this.left
  }
}
