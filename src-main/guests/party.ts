/** A hosted table from its opening to its closing: the lobby, then one match after another for those seated. */
import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { GuestRequest, GuestState } from '@core/api/guests'
import type { HostChange, Hosting } from '@core/api/hosting'
import type { Attendance } from '@core/api/seat'
import { EMBLEMS } from '@core/contract/emblems'
import { newDeal } from '@core/contract/game'
import { optionsSchema } from '@core/contract/options'
import { Refusal } from '@core/contract/refusal'
import { GUEST, PERSON, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import { lineUpProblem } from '@core/seating/line-up'
import { newMatch, type Match } from '@core/match/match'
import { publicPerson, type Person } from '@core/match/people'
import { clearedWins, reseated, runningScore } from '@core/match/rematch'
import { newEntry } from '@core/profile/history/entry'
import { asPerson, currentPlayer, presentPlayers } from '@core/profile/players'
import { nextSetup } from '@core/profile/preferences'
import { randomSeed } from '../tables/random-seed'
import { frameFor, windowFrame } from '../tables/frames'
import { hosted } from '../tables/policy'
import { answerSeat } from '../tables/seat'
import type { TableServices } from '../tables/services'
import { Table } from '../tables/table'
import type { Link, Listener } from './link'
import { Lobby } from './lobby'
import type { Place, Seating } from './record'
import { Requests } from './requests'

export interface PartyServices extends TableServices {
  /** Hears of every change: to the seats, to who is there, or to the match. */
  changed(): void
}

export class Party implements Listener {
  table: Table | undefined
  private readonly lobby: Lobby
  /** By fingerprint, whether seated or at the door. */
  private readonly links = new Map<string, Link>()
  private readonly wantRematch = new Set<Place>()
  private readonly requests = new Requests()

  constructor(
    readonly seating: Seating,
    match: Match | undefined,
    private readonly services: PartyServices,
  ) {
    this.lobby = new Lobby(seating)
    if (match) this.setUpTable(match)
  }

  get summary(): Pick<Hosting, 'game' | 'options' | 'allowsHints' | 'places' | 'tableKey'> {
    const { game, allowsHints, places } = this.seating
    return {
      game,
      allowsHints,
      options: this.lobby.setup.options,
      places: places.map((place) => ({
        player: place.player,
        person: place.person,
        isAway: this.isAway(place),
      })),
      tableKey: this.table?.key,
    }
  }

  arrived(link: Link): void {
    const earlier = this.links.get(link.fingerprint)
    this.links.set(link.fingerprint, link)
    earlier?.dismiss('elsewhere')
    if (earlier || this.lobby.seatOf(link.fingerprint) < 0) this.show(link)
    else this.attendanceChanged()
  }

  left(link: Link): void {
    if (this.links.get(link.fingerprint) !== link) return
    this.links.delete(link.fingerprint)
    if (this.lobby.seatOf(link.fingerprint) >= 0) this.attendanceChanged()
  }

  asked(link: Link, request: GuestRequest): void {
    void this.requests.reply(link, request.ticket, request.type, () => this.carryOut(link, request))
  }

  change(change: HostChange): void {
    const { table, lobby, seating } = this
    const { settings, memory } = this.services.profile.current
    const place = 'seat' in change ? seating.places.at(change.seat) : undefined
    const link = this.links.get(place?.fingerprint ?? '')
    if (change.type === 'deal') this.deal()
    else if (change.type === 'lobby') this.endMatch()
    else if (change.type === 'clearScore')
      table?.amend({ wins: clearedWins(table.match, table.referee.outcome) })
    else if (table && place?.player === GUEST && (change.type === 'standIn' || change.type === 'remove')) {
      if (change.type === 'remove') place.fingerprint = undefined
      place.hasStandIn = change.type === 'remove' || !place.fingerprint || change.wanted
      table.wake(false)
    } else if (table || change.type === 'standIn') return
    else if (change.type === 'game')
      lobby.changeGame(
        change.game,
        nextSetup(gameById(change.game), settings, memory.setups[change.game]).options,
      )
    else if (change.type !== 'options' || v.is(optionsSchema(gameById(seating.game).fields), change.options))
      lobby.arrange(change, this.host)
    if (change.type === 'remove') link?.dismiss('removed')
    this.changed()
  }

  /** The host may have been given a name, or another emblem. */
  refreshHost(): void {
    const place = this.seating.places.find(({ player }) => player === PERSON)
    if (this.table || !place || JSON.stringify(place.person) === JSON.stringify(this.host)) return
    place.person = this.host
    this.changed()
  }

  /** A match that was not played out is kept as abandoned. */
  endMatch(): void {
    const { table } = this
    if (!table) return
    table.pacer.stop()
    if (table.isUnderWay) this.services.history.add(newEntry(table.match, undefined, Date.now()))
    this.table = undefined
    this.wantRematch.clear()
    this.lobby.settleSeats()
    for (const place of this.seating.places) place.hasStandIn &&= this.isAway(place)
  }

  private get host(): Person {
    const { players } = this.services.profile.current.memory
    const person = asPerson(currentPlayer({ players, playerId: this.seating.owner }))
    return { ...person, number: 1, emblem: person.emblem ?? EMBLEMS[0] }
  }

  private isAway({ fingerprint }: Place): boolean {
    return fingerprint !== undefined && !this.links.has(fingerprint)
  }

  private attendance(): Attendance {
    const { places } = this.seating
    const seatsWhere = (holds: (place: Place) => boolean | undefined): Seat[] =>
      places.flatMap((place, seat) => (holds(place) ? seat : []))
    return {
      hostDeals: places.some(({ player }) => player === PERSON),
      away: seatsWhere((place) => this.isAway(place)),
      standIns: seatsWhere(({ hasStandIn }) => hasStandIn),
      removed: seatsWhere(({ player, fingerprint }) => player === GUEST && !fingerprint),
      wantRematch: seatsWhere((place) => this.wantRematch.has(place)),
    }
  }

  private deal(): void {
    const { table, seating, lobby } = this
    const game = gameById(seating.game)
    const problem = lineUpProblem(game, lobby.setup)
    if (problem) throw new Refusal(problem)
    const { match, outcome } = table?.referee ?? {}
    this.endMatch()
    if (match) seating.places = reseated(match, outcome, seating.places)
    const deal = { game: seating.game, ...newDeal(game, lobby.setup, randomSeed()) }
    this.setUpTable({
      ...newMatch(deal, { id: randomUUID(), startedAt: Date.now() }),
      owner: seating.owner,
      people: seating.places.map(({ person }) => person ?? null),
      wins: match && reseated(match, outcome, runningScore(match, outcome)),
    })
    this.table?.wake()
  }

  private setUpTable(match: Match): void {
    this.table = new Table('hosted', match, hosted({ hints: this.seating.allowsHints }), this.services, {
      changed: () => this.changed(),
      sendToWindow: (table) => this.services.send({ type: 'frame', frame: windowFrame(table) }),
      attendance: () => this.attendance(),
    })
  }

  private carryOut(link: Link, request: GuestRequest): unknown {
    const { table, lobby, seating } = this
    if (request.type === 'party:sit') {
      if (table) throw new Refusal((t) => t.guest.barred.started)
      lobby.sit(link.fingerprint, request.payload, presentPlayers(this.services.profile.current.memory))
      if (seating.isFixed && !lobby.hasVacancy) this.deal()
      return this.changed()
    }
    const seat = lobby.seatOf(link.fingerprint)
    if (!table || seat < 0) throw new Refusal((t) => t.guest.noSeat)
    if (request.type === 'party:again') return this.voteForRematch(table, seat)
    const occupant = { table, seat, frame: () => frameFor(table, seat) }
    return answerSeat(occupant, request.type, request.payload, { language: link.language })
  }

  /** With no host among the players, the next game starts when every guest who would play it has asked for it. */
  private voteForRematch(table: Table, seat: Seat): void {
    if (table.referee.turn !== undefined) return
    const { places } = this.seating
    this.wantRematch.add(places[seat])
    const needed = places.filter(({ fingerprint, hasStandIn }) => fingerprint && !hasStandIn)
    if (!this.attendance().hostDeals && needed.every((place) => this.wantRematch.has(place))) this.deal()
    this.changed()
  }

  private stateFor(seat: Seat): GuestState {
    const { table, lobby } = this
    const { game, places } = this.seating
    if (seat < 0) {
      const barred = table ? 'started' : lobby.isFull ? 'full' : undefined
      return {
        stage: 'door',
        game,
        barred,
        emblemsTaken: places.flatMap(({ person }) => person?.emblem ?? []),
      }
    }
    if (table) return { stage: 'table', frame: frameFor(table, seat) }
    const people = places.map(({ person }) => publicPerson(person))
    return { stage: 'lobby', game, seat, seats: places.map(({ player }) => player), people }
  }

  private show(link: Link): void {
    link.send({ type: 'state', state: this.stateFor(this.lobby.seatOf(link.fingerprint)) })
  }

  private attendanceChanged(): void {
    this.changed()
    if (this.table?.referee.intermission) this.table.wake(false)
  }

  private changed(): void {
    for (const link of this.links.values()) this.show(link)
    this.table?.sendFrame()
    this.services.changed()
  }
}
