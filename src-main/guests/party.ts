/** A hosted table from its opening to its closing: the lobby, then one match after another for those seated. */
import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { HostChange } from '@core/api/hosting'
import type { Attendance } from '@core/api/seat'
import { newDeal } from '@core/contract/game'
import { optionsSchema } from '@core/contract/options'
import { Refusal } from '@core/contract/refusal'
import { GUEST, PERSON, type Seat } from '@core/contract/seats'
import { gameById } from '@core/games'
import { lineUpProblem } from '@core/seating/line-up'
import { newMatch, type Match } from '@core/match/match'
import type { Person } from '@core/match/people'
import { clearedWins, reseated, runningScore } from '@core/match/rematch'
import { newEntry } from '@core/profile/history/entry'
import { asPerson, currentPlayer, emblemOf } from '@core/profile/players'
import { nextSetup } from '@core/profile/preferences'
import { windowFrame } from '../tables/frames'
import { hosted } from '../tables/policy'
import { randomSeed } from '../tables/random-seed'
import type { TableServices } from '../tables/services'
import { Table } from '../tables/table'
import { Lobby } from './lobby'
import { Presence } from './presence'
import type { Member, Seating } from './record'

export class Party {
  table: Table | undefined
  readonly lobby: Lobby
  readonly presence = new Presence(() => this.update())
  /** Each hears of every change: to the seats, to who is there, or to the match. */
  readonly listeners = new Set<() => void>()
  private readonly wantRematch = new Set<Member>()
  private isClosed = false

  constructor(
    readonly seating: Seating,
    match: Match | undefined,
    readonly services: TableServices,
  ) {
    this.lobby = new Lobby(seating)
    for (const guest of this.lobby.guests) this.presence.miss(guest)
    if (match) this.setUpTable(match)
  }

  /** What the host asks for. */
  change(change: Exclude<HostChange, { type: 'claim' }>): void {
    const { table, lobby, seating } = this
    const { settings, memory } = this.services.profile.current
    const member = 'seat' in change ? lobby.members.at(change.seat) : undefined
    if (change.type === 'deal') this.deal()
    else if (change.type === 'lobby') this.endMatch()
    else if (change.type === 'clearScore') this.clearScore()
    else if (change.type === 'remove') {
      if (member) this.remove(member, 'removed')
    } else if (change.type === 'standIn') {
      if (member) this.standIn(member, change.wanted)
    } else if (table) return
    else if (change.type === 'hints') seating.allowsHints = change.allowed
    else if (change.type === 'clock') seating.turnSeconds = change.seconds
    else if (change.type === 'game')
      lobby.changeGame(
        change.game,
        nextSetup(gameById(change.game), settings, memory.setups[change.game]).options,
      )
    else if (change.type !== 'options') lobby.arrange(change, this.host)
    else if (v.is(optionsSchema(lobby.game.fields), change.options)) seating.options = change.options
    this.update()
  }

  /** The host may have been given a name, or another emblem. */
  refreshHost(): void {
    const member = this.lobby.seatedHost
    if (this.table || !member || JSON.stringify(member.person) === JSON.stringify(this.host)) return
    member.person = this.host
    this.update()
  }

  standIn(member: Member, isWanted: boolean): void {
    if (!this.table || member.player !== GUEST) return
    member.hasStandIn = isWanted || !member.fingerprint
    this.table.wake(false)
  }

  /** In mid-game a computer plays on for a guest who goes. */
  remove(member: Member, farewell: 'removed' | 'left'): void {
    const link = this.presence.linkOf(member)
    if (!this.table || this.lobby.seatOf(member) < 0) this.lobby.unseat(member, member.player === PERSON)
    else if (member.player === GUEST) {
      member.fingerprint = undefined
      this.standIn(member, true)
    }
    link?.dismiss(farewell)
  }

  askForRematch(member: Member): void {
    if (this.table?.isStopped) this.wantRematch.add(member)
  }

  /** Does whatever follows from who is there, and tells everyone. */
  update(): void {
    const { table, lobby, seating, presence } = this
    if (this.isClosed) return
    if (!table) {
      for (const guest of lobby.guests) if (presence.isGone(guest)) lobby.unseat(guest, !!guest.fingerprint)
      lobby.seatWaiting(presence.isHere)
    }
    const isReady =
      seating.isFixed && !lobby.hasVacancy && !seating.seated.some((each) => presence.isAway(each))
    if (table ? this.isRematchAgreed : isReady) this.deal()
    else if (table?.referee.intermission) {
      this.changeSeats(table)
      table.wake(false)
    }
    this.tell()
  }

  close(): void {
    this.isClosed = true
    this.endMatch()
  }

  private get host(): Person {
    const { players } = this.services.profile.current.memory
    const person = asPerson(currentPlayer({ players, playerId: this.seating.owner }))
    return { ...person, number: 1, emblem: emblemOf(person) }
  }

  /** With no host among the players, the next game starts when every guest who is playing has asked for it. */
  private get isRematchAgreed(): boolean {
    const { presence, wantRematch, seating } = this
    const playing = seating.seated.filter((each) => !each.hasStandIn && !presence.isGone(each))
    const isWanted = [...wantRematch].some(presence.isHere)
    return isWanted && !this.lobby.seatedHost && playing.every((guest) => wantRematch.has(guest))
  }

  private attendance(): Attendance {
    const { seated, waiting, turnSeconds } = this.seating
    const seatsWhere = (holds: (member: Member) => boolean | undefined): Seat[] =>
      seated.flatMap((member, seat) => (member.player === GUEST && holds(member) ? seat : []))
    return {
      turnSeconds,
      hostDeals: this.lobby.seatedHost !== undefined,
      away: seatsWhere((member) => !this.presence.isHere(member)),
      standIns: seatsWhere(({ hasStandIn }) => hasStandIn),
      left: seatsWhere(({ fingerprint }) => !fingerprint),
      wantRematch: seatsWhere((member) => this.wantRematch.has(member)),
      watchers: waiting.filter(this.presence.isHere).flatMap(({ person }) => person?.name ?? []),
    }
  }

  private deal(): void {
    const { table, seating, lobby, presence } = this
    const { match, outcome } = table?.referee ?? {}
    if (match && !lobby.seatedHost && !lobby.guests.some(presence.isHere))
      throw new Refusal((t) => t.hosting.needsGuest)
    this.stopMatch()
    if (match) {
      seating.seated = reseated(match, outcome, seating.seated)
      lobby.lineUpAgain(presence.isHere)
    } else for (const member of seating.seated) if (presence.isAway(member)) lobby.unseat(member, true)
    const problem = lineUpProblem(lobby.game, lobby.setup)
    if (problem) {
      this.tell()
      throw new Refusal(problem)
    }
    const deal = { game: seating.game, ...newDeal(lobby.game, lobby.setup, randomSeed()) }
    this.setUpTable({
      ...newMatch(deal, { id: randomUUID(), startedAt: Date.now() }),
      owner: seating.owner,
      people: seating.seated.map(({ person }) => person ?? null),
      wins: seating.seated.map(({ wins }) => wins ?? 0),
    })
    this.table?.wake()
  }

  /** Between the hands of a game that allows it, those who have gone leave, and those who are waiting sit down. */
  private changeSeats(table: Table): void {
    const { seating, presence } = this
    const { openSeats } = table.referee.game.pacing
    if (!openSeats || !table.referee.intermission) return
    for (const member of seating.waiting.filter((each) => each.player === GUEST && presence.isHere(each))) {
      // Each move comes back here, and may have seated them already.
      const seat = seating.waiting.includes(member)
        ? table.referee.addSeat(GUEST, member.person ?? null)
        : undefined
      if (seat === undefined) continue
      seating.seated = [...seating.seated, Object.assign(member, { hasStandIn: undefined })]
      seating.waiting = seating.waiting.filter((each) => each !== member)
      table.referee.amend({ wins: table.match.wins?.with(seat, member.wins ?? 0) })
      table.playAside(seat, openSeats.join(seat))
    }
    for (const seat of this.attendance().left) table.playAside(seat, openSeats.leave(seat))
  }

  /** A match that was not played out is kept as abandoned. */
  private stopMatch(): void {
    const { table, seating } = this
    if (!table) return
    table.pacer.stop()
    if (table.isUnderWay) this.services.history.add(newEntry(table.match, undefined, Date.now()))
    runningScore(table.match, table.referee.outcome).forEach(
      (wins, seat) => (seating.seated[seat].wins = wins),
    )
    this.table = undefined
    this.wantRematch.clear()
  }

  private endMatch(): void {
    this.stopMatch()
    for (const guest of this.lobby.guests) guest.hasStandIn = undefined
  }

  private clearScore(): void {
    const { table, lobby } = this
    for (const member of lobby.members) member.wins = 0
    table?.amend({ wins: clearedWins(table.match, table.referee.outcome) })
  }

  private setUpTable(match: Match): void {
    const { allowsHints: hints, turnSeconds } = this.seating
    const policy = hosted({ hints, turnLimit: turnSeconds * 1000 || undefined })
    this.table = new Table('hosted', match, policy, this.services, {
      changed: (table) => {
        this.changeSeats(table)
        this.tell()
      },
      sendToWindow: (table) => this.services.send({ type: 'frame', frame: windowFrame(table) }),
      attendance: () => this.attendance(),
    })
  }

  private tell(): void {
    for (const listener of this.listeners) listener()
    this.table?.sendFrame()
  }
}
