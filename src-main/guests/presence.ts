/** Which browsers are connected, and which guests have been away for long. */
import type { Link } from './link'
import type { Member } from './record'

/** A phone that has only locked is usually back sooner. */
export const GONE_AFTER_MS = 60_000

export class Presence {
  /** By fingerprint, whether at the table or at the door. */
  readonly links = new Map<string, Link>()
  private readonly absences = new Map<string, { isLong: boolean; timer: NodeJS.Timeout }>()

  constructor(private readonly hasGone: () => void) {}

  linkOf({ fingerprint = '' }: Member): Link | undefined {
    return this.links.get(fingerprint)
  }

  readonly isHere = (member: Member): boolean => this.linkOf(member) !== undefined

  isAway(member: Member): boolean {
    return member.fingerprint !== undefined && !this.isHere(member)
  }

  isGone({ fingerprint }: Member): boolean {
    return fingerprint === undefined || (this.absences.get(fingerprint)?.isLong ?? false)
  }

  /** Of two tabs, the newer has the seat. */
  arrive(link: Link): void {
    const earlier = this.links.get(link.fingerprint)
    this.links.set(link.fingerprint, link)
    earlier?.dismiss('elsewhere')
    clearTimeout(this.absences.get(link.fingerprint)?.timer)
    this.absences.delete(link.fingerprint)
  }

  /** Says whether that was the browser's latest link. */
  depart(link: Link): boolean {
    return this.links.get(link.fingerprint) === link && this.links.delete(link.fingerprint)
  }

  miss({ fingerprint }: Member): void {
    if (fingerprint === undefined || this.absences.has(fingerprint)) return
    const timer = setTimeout(() => {
      absence.isLong = true
      this.hasGone()
    }, GONE_AFTER_MS).unref()
    const absence = { isLong: false, timer }
    this.absences.set(fingerprint, absence)
  }
}
