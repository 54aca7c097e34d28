/** The table under each name: where its match comes from, where it is saved, and how a new one takes its place. */
import { randomUUID } from 'node:crypto'
import type { TableName } from '@core/api/seat'
import { newDeal } from '@core/contract/game'
import { isHuman, PERSON } from '@core/contract/seats'
import { findGame, GAME_IDS, gameById, type GameId } from '@core/games'
import { newMatch, type GameDeal, type Match } from '@core/match/match'
import { isBetweenPeople } from '@core/match/people'
import { rematch, type Company } from '@core/match/rematch'
import { dailyDeal } from '@core/profile/daily'
import { newEntry } from '@core/profile/history/entry'
import { peopleFor } from '@core/profile/players'
import { ownSetup } from '@core/profile/preferences'
import { dailyName, type DailyName, type SaveName } from '@core/profile/slots'
import { randomSeed } from './random-seed'
import type { History } from '../storage/history'
import type { Saves } from '../storage/saves'
import { windowFrame } from './frames'
import { retry, SOLO, type Policy } from './policy'
import type { TableServices } from './services'
import { Table, type TableOwner } from './table'

type PlayerSaves = Pick<Saves, 'get' | 'save' | 'remove'>

interface Services extends TableServices {
  savesOf(playerId: string): PlayerSaves
  history: Pick<History, 'add' | 'hasPlayed' | 'finishedDaily'>
}

function isSameDeal(one: GameDeal, other: GameDeal): boolean {
  return one.game === other.game && one.seed === other.seed
}

export class Tables implements TableOwner {
  /** The table with guests, which its party owns. */
  hosted: () => Table | undefined = () => undefined
  private readonly tables = new Map<TableName, Table>()
  private toldUnderWay = ''

  constructor(readonly services: Services) {}

  get all(): Table[] {
    return [...this.tables.values()]
  }

  /** Another player has taken the keyboard, and has games of their own. */
  clear(): void {
    for (const table of this.all) table.hide()
    this.tables.clear()
  }

  /** `undefined` once another table has taken its name. */
  withKey(key: number): Table | undefined {
    return [...this.all, this.hosted()].find((table) => table?.key === key)
  }

  /** Reads every save, which start-up has left until the window is drawn. `date` is today's. */
  loadSaves(date: string): void {
    for (const id of GAME_IDS) this.saved(id)
    this.savedDaily(date)
    this.toldUnderWay = ''
    this.tellUnderWay()
  }

  hasDealt(id: GameId): boolean {
    return this.saved(id) !== undefined
  }

  /** A game where it was left, or a new one if there is none. */
  open(id: GameId): Table {
    const table = this.saved(id)
    return table && !this.isOutdated(table.match) ? table : this.dealAgain(id)
  }

  async openDaily(name: DailyName, isLate = false): Promise<Table> {
    const date = name.replace('daily-', '')
    // A day that was solved elsewhere, or whose save has gone, stays solved.
    const finished = this.savedDaily(date) ? undefined : await this.services.history.finishedDaily(date)
    const table =
      this.savedDaily(date) ?? this.setUp(name, finished ?? this.begin(dailyDeal(date), { daily: date }))
    if (isLate && !table.referee.outcome) table.referee.amend({ late: true })
    // Its code can be played meanwhile, so this is asked at every visit.
    this.markIfKnown(table)
    return table
  }

  dealAfresh(id: GameId, company?: Company): Table {
    const game = gameById(id)
    const deal = { game: id, ...newDeal(game, ownSetup(game, this.services.profile.current), randomSeed()) }
    const isSameLineUp = company?.seats.toSorted().join() === deal.seats.toSorted().join()
    return this.replace(this.begin(deal, isSameLineUp ? company : {}))
  }

  /** Between people it is a rematch. */
  dealAgain(id: GameId): Table {
    const last = this.saved(id)?.referee
    const isRematch = last && isBetweenPeople(last.match.seats)
    return this.dealAfresh(id, isRematch ? rematch(last.match, last.outcome) : undefined)
  }

  dealFromCode(deal: GameDeal): Table {
    const table = this.replace(this.begin(deal, { fromCode: true }))
    this.markIfKnown(table)
    return table
  }

  retry({ daily: _daily, notes: _notes, ...match }: Match, from: number): Table {
    const moves = match.moves.slice(0, from)
    // Guests have long gone, so their seats are played from here.
    const seats = match.seats.map((player) => (isHuman(player) ? PERSON : player))
    const { playerId: owner } = this.services.profile.current.memory
    const again = { ...match, id: randomUUID(), seats, owner, moves, cursor: moves.length, assisted: true }
    const policy = retry((match, move) => this.services.pool.quick('markAnswer', { match, move }))
    return this.openExercise(again, policy)
  }

  openExercise(match: Match, policy: Policy): Table {
    return this.setUp('exercise', match, policy)
  }

  /** Someone has seen into this deal, so no game on it sets a record. */
  markSeen(deal: GameDeal): void {
    for (const table of this.all) if (isSameDeal(table.match, deal)) table.markAssisted()
  }

  canRestore(table: Table): boolean {
    return !table.isBegun && this.replacedBy(table) !== undefined
  }

  /** Brings back the game that a new one replaced, as if nothing had happened. */
  restore(table: Table): Table {
    const replaced = this.replacedBy(table)
    if (!replaced || table.isBegun) return table
    const restored = this.setUp(table.name, replaced)
    if (table.match.assisted) this.markSeen(table.match)
    this.saves.remove(`${replaced.game}-replaced`)
    return restored
  }

  sendToWindow(table: Table): void {
    this.services.send({ type: 'frame', frame: windowFrame(table) })
  }

  changed(table: Table): void {
    // A hint may come back to a table that has gone, whose save is by now another game's or another player's.
    if (this.tables.get(table.name) !== table) return
    const [{ saves }, { history }] = [this, this.services]
    const replaced = this.replacedBy(table)
    if (replaced && (table.isBegun || table.referee.turn === undefined)) {
      history.add(newEntry(replaced, undefined, Date.now()))
      saves.remove(`${replaced.game}-replaced`)
    }
    if (table.policy.isSaved) saves.save(table.name as SaveName, table.match)
    this.tellUnderWay()
  }

  private get saves(): PlayerSaves {
    return this.services.savesOf(this.services.profile.current.memory.playerId)
  }

  private begin(deal: GameDeal, marks: Partial<Match> = {}): Match {
    const people = peopleFor(this.services.profile.current.memory, deal.seats)
    return { ...newMatch(deal, { id: randomUUID(), startedAt: Date.now() }), ...people, ...marks }
  }

  /** The game in progress is abandoned only when the new one has a move, and until then undo brings it back. */
  private replace(match: Match): Table {
    const previous = this.saved(match.game)
    if (previous?.isUnderWay) this.saves.save(`${match.game}-replaced`, previous.match)
    return this.setUp(match.game, match)
  }

  private replacedBy({ name, match }: Table): Match | undefined {
    const game = findGame(name)
    const replaced = game && this.saves.get(`${game.id}-replaced`)
    // A crash between two saves can leave one match in both places.
    return replaced?.id === match.id ? undefined : replaced
  }

  private setUp(name: TableName, match: Match, policy = SOLO): Table {
    this.tables.get(name)?.hide()
    const table = new Table(name, match, policy, this.services, this)
    this.tables.set(name, table)
    this.changed(table)
    return table
  }

  private saved(name: GameId | DailyName): Table | undefined {
    const match = this.tables.has(name) ? undefined : this.saves.get(name)
    if (match) this.tables.set(name, new Table(name, match, SOLO, this.services, this))
    return this.tables.get(name)
  }

  private savedDaily(date: string): Table | undefined {
    const [name, only] = [dailyName(date), this.saves.get('daily')]
    return this.saved(name) ?? (only?.daily === date ? this.setUp(name, only) : undefined)
  }

  /** A game that nobody has moved in is not yet in progress, so it follows the settings. */
  private isOutdated({ game, moves, fromCode, options }: Match): boolean {
    const next = ownSetup(gameById(game), this.services.profile.current).options
    const { settings = [] } = gameById(game)
    return moves.length === 0 && !fromCode && settings.some((name) => options[name] !== next[name])
  }

  /** A deal that another match has played here has no secrets left. The history may be slow, so play does not wait. */
  private markIfKnown(table: Table): void {
    const { match } = table
    const begun = this.all.filter((other) => other !== table && (other.isBegun || other.match.assisted))
    const others = [...begun.map((other) => other.match), this.saves.get(`${match.game}-replaced`)]
    if (others.some((other) => other && isSameDeal(other, match))) return table.markAssisted()
    void this.services.history.hasPlayed(match, match.id).then((isKnown) => {
      if (!isKnown || !this.withKey(table.key)) return
      table.markAssisted()
      table.sendFrame()
    })
  }

  private tellUnderWay(): void {
    const names = this.all.filter(({ isUnderWay }) => isUnderWay).map(({ name }) => name)
    if (this.toldUnderWay !== JSON.stringify(names)) this.services.send({ type: 'under-way', names })
    this.toldUnderWay = JSON.stringify(names)
  }
}
