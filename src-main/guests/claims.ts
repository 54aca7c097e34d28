/** A browser with no token gets a guest's place only by consent, or by that guest's own one-time code. */
import { isCode, newCode } from './credentials'
import type { Member } from './record'

export interface Claim {
  id: number
  /** Of the browser that is asking. */
  fingerprint: string
  member: Member
  /** Where guests decide: the fingerprints of those who have agreed. */
  agreed: Set<string>
  isRefused: boolean
}

export class Claims {
  /** By fingerprint: a browser has one at most. */
  private readonly claims = new Map<string, Claim>()
  private readonly codes = new WeakMap<Member, string>()
  private lastId = 0

  get open(): Claim[] {
    return [...this.claims.values()].filter(({ isRefused }) => !isRefused)
  }

  of(fingerprint: string): Claim | undefined {
    return this.claims.get(fingerprint)
  }

  /** Each has a new number, so that a yes to one is never taken for a yes to another. */
  make(fingerprint: string, member: Member): Claim {
    const claim = { id: ++this.lastId, fingerprint, member, agreed: new Set<string>(), isRefused: false }
    this.claims.set(fingerprint, claim)
    return claim
  }

  withdraw(fingerprint: string): void {
    this.claims.delete(fingerprint)
  }

  codeOf(member: Member): string {
    if (!this.codes.has(member)) this.codes.set(member, newCode())
    return this.codes.get(member) as string
  }

  withCode(typed: string, members: readonly Member[]): Member | undefined {
    return members.find((member) => isCode(typed, this.codeOf(member)))
  }

  /** The code is spent, and any other claim to that place has lost. */
  settle(member: Member, fingerprint: string): void {
    this.codes.delete(member)
    this.withdraw(fingerprint)
    for (const claim of this.open) claim.isRefused = claim.member === member
  }
}
