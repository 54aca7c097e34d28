/** Who sits where at a hosted table, and what they are to play. Here seats change only between games. */
import type { HostChange } from '@core/api/hosting'
import { strongestOf, type Setup } from '@core/contract/game'
import type { Options } from '@core/contract/options'
import { Refusal } from '@core/contract/refusal'
import { GUEST, isHuman, kindOf, PERSON, type Player, type Seat } from '@core/contract/seats'
import { gameById, type AnyGame, type GameId } from '@core/games'
import { fittedOptions } from '@core/seating/line-up'
import { isKnownPlayer, isValidSetup } from '@core/match/match'
import type { Person } from '@core/match/people'
import { isSameName, nameProblem, tidyName } from '@core/seating/names'
import type { NamedPlayer } from '@core/profile/players'
import { LIMITS } from './limits'
import type { Member, Seating } from './record'

export type Arrangement = Extract<HostChange, { type: 'add' | 'replace' | 'raise' }>

/** A guest's seat that nobody has taken yet. Only the `host` command keeps seats like that. */
const isVacant = ({ player, person }: Member): boolean => player === GUEST && !person
const isFiller = ({ player, hasStandIn }: Member): boolean => !isHuman(player) && hasStandIn === true
const playersOf = (members: Member[]): Player[] => members.map(({ player }) => player)

export class Lobby {
  constructor(readonly seating: Seating) {}

  get game(): AnyGame {
    return gameById(this.seating.game)
  }

  get setup(): Setup {
    const seats = playersOf(this.seating.seated)
    return { seats, options: fittedOptions(this.game, { options: this.seating.options, seats }) }
  }

  /** Those who are seated, and then those who wait. */
  get members(): Member[] {
    return [...this.seating.seated, ...this.seating.waiting]
  }

  get guests(): Member[] {
    return this.members.filter(({ player, person }) => player === GUEST && person)
  }

  get seatedHost(): Member | undefined {
    return this.seating.seated.find(({ player }) => player === PERSON)
  }

  get hasVacancy(): boolean {
    return this.seating.seated.some(isVacant)
  }

  withToken(fingerprint: string): Member | undefined {
    return this.guests.find((guest) => guest.fingerprint === fingerprint)
  }

  named(name: string): Member | undefined {
    return this.guests.find(({ person }) => isSameName(person?.name, tidyName(name)))
  }

  /** `SPECTATOR` for someone who has none. */
  seatOf(member: Member): Seat {
    return this.seating.seated.indexOf(member)
  }

  /** A guest who gives the name of one of the host's `players` plays as them. Joining again changes the name. */
  join(fingerprint: string, wish: Person & { name: string }, players: readonly NamedPlayer[]): void {
    const { seated, waiting } = this.seating
    const own = this.withToken(fingerprint)
    if (!own && this.guests.length >= LIMITS.guests) throw new Refusal((t) => t.guest.full)
    const others = [...new Set([...seated, ...this.guests])].flatMap(
      (each) => (each !== own && each.person) || [],
    )
    const name = tidyName(wish.name)
    const problem = nameProblem(name, others)
    if (problem) throw new Refusal((t) => t.players.problems[problem])
    const id = players.find((player) => isSameName(player.name, name))?.id
    const person = { id: others.some((other) => other.id === id) ? undefined : id, name, emblem: wish.emblem }
    if (own) own.person = person
    else waiting.push({ player: GUEST, person, fingerprint })
  }

  /** With `keeps`, they wait, and so keep their name and their score. */
  unseat(member: Member, keeps: boolean): void {
    const { seating } = this
    const replacement = seating.isFixed ? [{ player: GUEST }] : []
    seating.seated = seating.seated.flatMap((each) => (each === member ? replacement : each))
    seating.waiting = [...seating.waiting.filter((each) => each !== member), ...(keeps ? [member] : [])]
  }

  /** Each takes a seat that is kept for someone, or else a new one, or else a computer's. */
  seatWaiting(isHere: (member: Member) => boolean, hasRoom = (): boolean => this.hasRoom): void {
    const { seating } = this
    for (const member of seating.waiting.filter((each) => each.player === GUEST && isHere(each))) {
      const { seated } = seating
      const kept = seated.findIndex((each) => isVacant(each) || isFiller(each))
      const computer = seating.isFixed ? -1 : seated.findLastIndex(({ player }) => !isHuman(player))
      const seat = kept >= 0 ? kept : hasRoom() ? seated.length : computer
      if (seat < 0) return
      seated[seat] = Object.assign(member, { hasStandIn: undefined })
      seating.waiting = seating.waiting.filter((each) => each !== member)
    }
  }

  /** For another game by the same rules: a computer fills the seat of whoever is missing, if the rules need it. */
  lineUpAgain(isHere: (member: Member) => boolean): void {
    const { seating, game } = this
    const { options } = this.setup
    const fits = (seats: Player[]): boolean => isValidSetup(game, { options, seats })
    seating.isFixed = false
    seating.seated = seating.seated.map((member) => {
      if (member.player !== GUEST) return member
      member.hasStandIn = undefined
      if (isHere(member)) return member
      if (member.fingerprint) seating.waiting.push(member)
      return { player: strongestOf(game), hasStandIn: true }
    })
    this.seatWaiting(isHere, () => fits([...playersOf(seating.seated), GUEST]))
    for (const filler of seating.seated.filter(isFiller))
      if (fits(playersOf(seating.seated.filter((each) => each !== filler)))) this.unseat(filler, false)
  }

  /** `host` is who takes a seat in the window. */
  arrange(change: Arrangement, host: Person): void {
    const { seated } = this.seating
    if ('seat' in change && change.seat >= seated.length) return
    if ('player' in change && (kindOf(change.player) === 'guest' || !isKnownPlayer(this.game, change.player)))
      return
    if (change.type === 'raise')
      seated.splice(Math.max(0, change.seat - 1), 0, ...seated.splice(change.seat, 1))
    else if (change.type === 'replace') {
      if (!isHuman(seated[change.seat].player) && !isHuman(change.player))
        seated[change.seat] = { player: change.player }
    } else if (change.player === PERSON) this.seatHost(host)
    else if (this.hasRoom) seated.push({ player: change.player })
  }

  /** Everyone stays, as far as there are seats. Computers belong to their game, so the new one's take over. */
  changeGame(id: GameId, options: Options): void {
    const { seating } = this
    const { computers, seatRange } = gameById(id)
    let room = seatRange.max - seating.seated.filter(({ player }) => isHuman(player)).length
    const seated = seating.seated.flatMap((member) =>
      isHuman(member.player) ? member : room-- > 0 ? { player: computers[computers.length >> 1] } : [],
    )
    Object.assign(seating, { game: id, options, seated })
  }

  private get hasRoom(): boolean {
    return !this.seating.isFixed && this.seating.seated.length < this.game.seatRange.max
  }

  /** One identity has one seat, so not while a guest is playing as the host. */
  private seatHost(person: Person): void {
    const { seating } = this
    if (!this.hasRoom || this.seatedHost) return
    const name = this.guests.find(
      (guest) => guest.person?.id === person.id || isSameName(person.name, guest.person?.name ?? ''),
    )?.person?.name
    if (name) throw new Refusal((t) => t.hosting.alreadySeated(name))
    seating.seated.push({
      ...seating.waiting.find(({ player }) => player === PERSON),
      player: PERSON,
      person,
    })
    seating.waiting = seating.waiting.filter(({ player }) => player !== PERSON)
  }
}
