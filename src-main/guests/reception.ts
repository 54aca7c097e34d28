/** The party as guests' browsers meet it: what each is shown, and what comes of what it asks. */
import type { GuestRequest, GuestState, SeatClaim } from '@core/api/guests'
import { Refusal } from '@core/contract/refusal'
import { publicPerson } from '@core/match/people'
import { presentPlayers } from '@core/profile/players'
import { frameFor } from '../tables/frames'
import { answerSeat } from '../tables/seat'
import { Claims, type Claim } from './claims'
import type { Link, Listener } from './link'
import type { Party } from './party'
import type { Member } from './record'
import { Requests } from './requests'

const publicClaim = ({ id, member }: Claim): SeatClaim => ({ id, name: member.person?.name ?? '' })

export class Reception implements Listener {
  readonly claims = new Claims()
  private readonly requests = new Requests()

  /**
   * With a window, the host decides on claims. Without one the guests do, and `offerCode` is for when none is there
   * to be asked.
   */
  constructor(
    private readonly party: Party,
    private readonly offerCode?: (name: string, code: string) => void,
  ) {
    party.listeners.add(() => party.presence.links.forEach((link) => this.show(link)))
  }

  get openClaims(): SeatClaim[] {
    return this.claims.open.map(publicClaim)
  }

  arrived(link: Link): void {
    const { presence, lobby } = this.party
    presence.arrive(link)
    if (lobby.withToken(link.fingerprint)) this.party.update()
    else this.show(link)
  }

  left(link: Link): void {
    const { presence, lobby } = this.party
    if (!presence.depart(link)) return
    const [member, claim] = [lobby.withToken(link.fingerprint), this.claims.of(link.fingerprint)]
    this.claims.withdraw(link.fingerprint)
    if (member) presence.miss(member)
    if (member || claim) this.update()
  }

  asked(link: Link, request: GuestRequest): void {
    void this.requests.reply(link, request.ticket, request.type, () => this.carryOut(link, request))
  }

  /** The host's word. */
  decide(id: number, isAgreed: boolean): void {
    const claim = this.claims.open.find((each) => each.id === id)
    if (claim && isAgreed) this.handOver(claim.member, claim.fingerprint)
    else if (claim) claim.isRefused = true
    this.update()
  }

  /** Those who have a say on claims. Someone who only watches has none. */
  private get voters(): string[] {
    const { seating, presence } = this.party
    return this.offerCode
      ? seating.seated.flatMap((member) => presence.linkOf(member)?.fingerprint ?? [])
      : []
  }

  private carryOut(link: Link, request: GuestRequest): unknown {
    const { party } = this
    const member = party.lobby.withToken(link.fingerprint)
    if (request.type === 'party:sit') this.sit(link, request.payload, member)
    else if (request.type === 'party:claim') this.claim(link, request.payload)
    else if (!member) throw new Refusal((t) => t.guest.noSeat)
    else if (request.type === 'party:again') party.askForRematch(member)
    else if (request.type === 'party:resume') party.standIn(member, false)
    else if (request.type === 'party:leave') party.remove(member, 'left')
    else if (request.type === 'party:vote') this.vote(link, request.payload)
    else {
      const [{ table }, seat] = [party, party.lobby.seatOf(member)]
      const occupant = table && { table, seat, frame: () => frameFor(table, seat) }
      return answerSeat(occupant, request.type, request.payload, { language: link.language })
    }
    return this.update()
  }

  /** The name of someone who is not there is taken to be a claim to their place. */
  private sit(
    link: Link,
    wish: Extract<GuestRequest, { type: 'party:sit' }>['payload'],
    own: Member | undefined,
  ): void {
    const { lobby, presence, table, services } = this.party
    const namesake = lobby.named(wish.name)
    if (!own && namesake && !presence.isHere(namesake)) return this.claim(link, wish)
    if (own && table && lobby.seatOf(own) >= 0) throw new Refusal((t) => t.guest.failed)
    lobby.join(link.fingerprint, wish, presentPlayers(services.profile.current.memory))
    this.claims.withdraw(link.fingerprint)
  }

  private claim({ fingerprint }: Link, { name, code }: { name?: string; code?: string }): void {
    const { lobby } = this.party
    if (lobby.withToken(fingerprint)) return
    if (code !== undefined) {
      const member = this.claims.withCode(code, lobby.guests)
      if (!member) throw new Refusal((t) => t.guest.spentCode)
      return this.handOver(member, fingerprint)
    }
    const member = name === undefined ? undefined : lobby.named(name)
    if (!member) return this.claims.withdraw(fingerprint)
    const claim = this.claims.make(fingerprint, member)
    if (this.voters.length === 0) this.offerCode?.(publicClaim(claim).name, this.claims.codeOf(member))
  }

  private vote({ fingerprint }: Link, { id, agrees }: { id: number; agrees: boolean }): void {
    const claim = this.claims.open.find((each) => each.id === id)
    if (!claim || !this.voters.includes(fingerprint)) return
    if (agrees) claim.agreed.add(fingerprint)
    else claim.isRefused = true
  }

  private handOver(member: Member, fingerprint: string): void {
    const earlier = this.party.presence.linkOf(member)
    member.fingerprint = fingerprint
    this.claims.settle(member, fingerprint)
    earlier?.dismiss('elsewhere')
    this.party.standIn(member, false)
  }

  private update(): void {
    const { voters, party } = this
    for (const claim of this.claims.open) {
      if (!party.lobby.guests.includes(claim.member)) claim.isRefused = true
      else if (!claim.isRefused && voters.length > 0 && voters.every((voter) => claim.agreed.has(voter)))
        this.handOver(claim.member, claim.fingerprint)
    }
    party.update()
  }

  private stateFor(fingerprint: string): GuestState {
    const { table, lobby, seating } = this.party
    const { game, seated, allowsHints, turnSeconds } = seating
    const member = lobby.withToken(fingerprint)
    if (!member) {
      const claim = this.claims.of(fingerprint)
      return {
        stage: 'door',
        game,
        isPlaying: table !== undefined,
        guests: lobby.guests.flatMap(({ person }) => publicPerson(person) ?? []),
        emblemsTaken: [...seated, ...lobby.guests].flatMap(({ person }) => person?.emblem ?? []),
        claim: claim && { ...publicClaim(claim), isRefused: claim.isRefused },
      }
    }
    const seat = lobby.seatOf(member)
    const toVoteOn = this.claims.open.filter(
      ({ agreed }) => this.voters.includes(fingerprint) && !agreed.has(fingerprint),
    )
    const claims = toVoteOn.map(publicClaim)
    if (table) return { stage: 'table', frame: frameFor(table, seat), claims }
    const [people, wins] = [
      seated.map(({ person }) => publicPerson(person)),
      seated.map(({ wins }) => wins ?? 0),
    ]
    const own = publicPerson(member.person)
    return { stage: 'lobby', game, ...lobby.setup, allowsHints, turnSeconds, seat, own, people, wins, claims }
  }

  private show(link: Link): void {
    link.send({ type: 'state', state: this.stateFor(link.fingerprint) })
  }
}
