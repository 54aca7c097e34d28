/** Who sits where at a hosted table, and what they are to play. */
import type { HostChange } from '@core/api/hosting'
import type { Setup } from '@core/contract/game'
import type { Options } from '@core/contract/options'
import { Refusal } from '@core/contract/refusal'
import { GUEST, isHuman, kindOf, PERSON, type Player, type Seat } from '@core/contract/seats'
import { gameById, type GameId } from '@core/games'
import { fittedOptions } from '@core/seating/line-up'
import { isKnownPlayer } from '@core/match/match'
import type { Person } from '@core/match/people'
import { isSameName, nameProblem, tidyName } from '@core/seating/names'
import type { NamedPlayer } from '@core/profile/players'
import type { Place, Seating } from './record'

export type Arrangement = Extract<
  HostChange,
  { type: 'options' | 'hints' | 'add' | 'replace' | 'raise' | 'remove' }
>

/** A guest's seat that nobody has taken yet. Only the `host` command keeps seats like that. */
const isVacant = ({ player, person }: Place): boolean => player === GUEST && !person

export class Lobby {
  constructor(readonly seating: Seating) {}

  get setup(): Setup {
    const { game, options, places } = this.seating
    const seats = places.map(({ player }) => player)
    return { seats, options: fittedOptions(gameById(game), { options, seats }) }
  }

  get hasVacancy(): boolean {
    return this.seating.places.some(isVacant)
  }

  get isFull(): boolean {
    return !this.hasVacancy && !this.mayGrow
  }

  /** -1 for someone who has none. */
  seatOf(fingerprint: string): Seat {
    return this.seating.places.findIndex((place) => place.fingerprint === fingerprint)
  }

  /** A guest who gives the name of one of the host's `players` plays as them. Sitting again changes the name. */
  sit(fingerprint: string, wish: Person & { name: string }, players: readonly NamedPlayer[]): void {
    const { places } = this.seating
    const own = this.seatOf(fingerprint)
    if (own < 0 && this.isFull) throw new Refusal((t) => t.guest.barred.full)
    const others = places.flatMap(({ person }, seat) => (seat !== own && person) || [])
    const name = tidyName(wish.name)
    const problem = nameProblem(name, others)
    if (problem) throw new Refusal((t) => t.players.problems[problem])
    const id = players.find((player) => isSameName(player.name, name))?.id
    const person = { id: others.some((other) => other.id === id) ? undefined : id, name, emblem: wish.emblem }
    const seat = own < 0 ? places.findIndex(isVacant) : own
    places[seat < 0 ? places.length : seat] = { player: GUEST, person, fingerprint }
  }

  /** `host` is who takes a seat in the window. */
  arrange(change: Arrangement, host: Person): void {
    const { seating } = this
    const { places } = seating
    if ('seat' in change && change.seat >= places.length) return
    if ('player' in change && !this.maySeat(change.player)) return
    switch (change.type) {
      case 'options':
        seating.options = change.options
        break
      case 'hints':
        seating.allowsHints = change.allowed
        break
      case 'add':
        if (this.mayGrow)
          places.push({ player: change.player, ...(change.player === PERSON && { person: host }) })
        break
      case 'replace':
        if (!isHuman(places[change.seat].player) && !isHuman(change.player))
          places[change.seat] = { player: change.player }
        break
      case 'raise':
        places.splice(Math.max(0, change.seat - 1), 0, ...places.splice(change.seat, 1))
        break
      case 'remove':
        places.splice(change.seat, 1)
    }
  }

  /** People stay. Computers and bots belong to their game. */
  changeGame(game: GameId, options: Options): void {
    const places = this.seating.places.filter(({ player }) => isHuman(player))
    Object.assign(this.seating, { game, options, places })
  }

  /** The seat of a guest who was removed in mid-game goes to a computer for good. */
  settleSeats(): void {
    const { game, places } = this.seating
    const player = gameById(game).computers.at(-1) as Player
    this.seating.places = places.map((place) =>
      place.player === GUEST && !place.fingerprint ? { player } : place,
    )
  }

  private get mayGrow(): boolean {
    const { game, places, isFixed } = this.seating
    return !isFixed && places.length < gameById(game).seatRange.max
  }

  private maySeat(player: Player): boolean {
    const { game, places } = this.seating
    if (player === PERSON) return !places.some((place) => place.player === PERSON)
    return kindOf(player) !== 'guest' && isKnownPlayer(gameById(game), player)
  }
}
