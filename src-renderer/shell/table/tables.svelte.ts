/** The window's tables, by name, and the ways to one. The main process deals, saves and referees. */
import type { Payload } from '@core/api'
import { SHORTCUTS } from '@core/api/commands'
import type { TableFrame, TableName } from '@core/api/seat'
import type { Opening } from '@core/api/tables'
import type { Setup } from '@core/contract/game'
import { gameById, type GameId } from '@core/games'
import { calendarDate, practiceDate } from '@core/profile/daily'
import { ownSetup } from '@core/profile/preferences'
import { dailyName, gameOfSave, type Slot } from '@core/profile/slots'
import { GAME_UIS, loadGames } from '../../games'
import { listen, request } from '../../state/bridge'
import { announce, notify } from '../../state/notices.svelte'
import { profile, t } from '../../state/profile.svelte'
import { keyCap } from '../../ui/key-names'
import { go, type Screen } from '../navigation.svelte'
import { TableClient, type SeatConnection } from '../../table/table-client.svelte'

/** They outlive their screens, so that a hint or a half-typed guess is still there after a visit elsewhere. */
const clients = {} as Record<TableName, TableClient>
let underWay = $state.raw<readonly TableName[]>([])

export function today(): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once, never changed
  return calendarDate(new Date())
}

export function practiceDay(): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once, never changed
  return practiceDate(new Date())
}

/** Of a table that has been opened. */
export function tableNamed(name: TableName): TableClient {
  return clients[name]
}

/** Whether a person has moved there, in a game that is not over. */
export function isUnderWay(name: TableName): boolean {
  return underWay.includes(name)
}

/** The game that a place in the rail opens: its own or a variant, whichever was played last. */
export function gameInPlace(place: GameId): GameId {
  return profile.memory.lastInPlace[place] ?? place
}

export function setupOfNextGame(id: GameId): Setup {
  return ownSetup(gameById(id), profile)
}

/** The game's screens must have loaded. */
export function clientFor(frame: TableFrame): TableClient {
  const { name, game, key } = frame
  if (clients[name]?.frame.key === key) clients[name].receive(frame)
  else clients[name] = new TableClient(GAME_UIS[game], frame, request as SeatConnection)
  return clients[name]
}

/** The game's screens load while the main process deals. */
export async function takeSeat<Name extends Opening>(
  game: GameId,
  channel: Name,
  payload: Payload<Name>,
): Promise<Screen> {
  const [frame] = await Promise.all([request(channel, payload) as Promise<TableFrame>, loadGames([game])])
  clientFor(frame)
  return { name: 'table', game, table: frame.name }
}

/** Shows a slot's game where it was left, or a new one if there is none. */
export function openSlot(slot: Slot): Promise<void> {
  return go(takeSeat(gameOfSave(slot), 'table:open', slot === 'daily' ? dailyName(today()) : slot))
}

async function showNewGame(id: GameId, screen: Promise<Screen>): Promise<void> {
  const replacesOne = isUnderWay(id)
  await go(screen)
  if (replacesOne) notify(t.table.replaced(keyCap(SHORTCUTS.undo ?? '')))
  else announce(t.table.started)
}

/** A `setup` becomes the one for later games too. */
export function startGame(id: GameId, setup?: Setup, isRung?: boolean): void {
  void showNewGame(id, takeSeat(id, 'table:new', { game: id, setup, isRung }))
}

export function startFromCode(id: GameId, code: string): void {
  void showNewGame(id, takeSeat(id, 'table:code', code))
}

/** A new game asked for from elsewhere, such as a review, must not cost the player a game that they cannot see. */
export function playNext(id: GameId, from?: TableClient): void {
  if (from?.frame.name !== id && isUnderWay(id)) void openSlot(id)
  else startGame(id)
}

/** Brings back the game that the one at this table replaced. */
export async function restoreGame({ frame }: TableClient): Promise<void> {
  await go(takeSeat(frame.game, 'table:restore', frame.key))
  notify(t.table.restored)
}

listen('frame', ({ frame }) => clients[frame.name]?.receive(frame))
listen('under-way', ({ names }) => (underWay = names))
