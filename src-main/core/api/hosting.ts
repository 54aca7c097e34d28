/** The window as the host of a table with guests. */
import * as v from 'valibot'
import type { Options } from '@core/contract/options'
import type { Player } from '@core/contract/seats'
import { GAME_IDS, gameById, type GameId } from '@core/games'
import { setupEntries, wholeNumber } from '@core/match/match'
import type { Person } from '@core/match/people'
import type { SeatClaim } from './guests'

export const HOSTED_GAMES = GAME_IDS.filter((id) => !gameById(id).pacing.realTime)

/** An address of this machine. `home` is an ordinary private network, and `virtual` a VPN's or a container's. */
export interface Network {
  address: string
  name: string
  kind: 'home' | 'public' | 'virtual' | 'loopback'
}

export interface ShownMember {
  player: Player
  person?: Person
  wins: number
  isAway: boolean
  /** For a guest who is away: the address that gives their place to the first browser to open it. */
  wayBack?: string
}

/** How long a person may take over a move, after which a computer makes it; 0 for no limit. */
export const TURN_SECONDS = { min: 0, max: 600 }
export const turnSecondsSchema = v.pipe(wholeNumber, v.maxValue(TURN_SECONDS.max))

export interface Hosting {
  url: string
  address: string
  /** The likeliest first. */
  networks: Network[]
  game: GameId
  options: Options
  allowsHints: boolean
  turnSeconds: number
  seated: ShownMember[]
  waiting: ShownMember[]
  claims: SeatClaim[]
  /** Of the match that is being played, if one is. */
  tableKey: number | undefined
}

/** Those who are waiting are numbered on from the seats. */
const seat = wholeNumber
const player = setupEntries.seats.item

const changeSchema = v.variant('type', [
  v.object({ type: v.literal('game'), game: v.picklist(HOSTED_GAMES) }),
  v.object({ type: v.literal('options'), options: setupEntries.options }),
  v.object({ type: v.literal('hints'), allowed: v.boolean() }),
  v.object({ type: v.literal('clock'), seconds: turnSecondsSchema }),
  v.object({ type: v.literal('claim'), id: wholeNumber, agreed: v.boolean() }),
  v.object({ type: v.literal('add'), player }),
  v.object({ type: v.literal('replace'), seat, player }),
  v.object({ type: v.literal('raise'), seat }),
  v.object({ type: v.literal('remove'), seat }),
  v.object({ type: v.literal('standIn'), seat, wanted: v.boolean() }),
  /** Starts play, or a rematch. */
  v.object({ type: v.literal('deal') }),
  v.object({ type: v.literal('lobby') }),
  v.object({ type: v.literal('clearScore') }),
])

export type HostChange = v.InferOutput<typeof changeSchema>

export const HOSTING_REQUESTS = {
  /** Opens a table for that game, unless one is open. */
  'host:open': v.picklist(HOSTED_GAMES),
  /** Whether to reopen the table that was open when Parlour last stopped. */
  'host:reopen': v.boolean(),
  'host:change': changeSchema,
  /** The address to move to, or `null` only to look again at which there are. */
  'host:network': v.nullable(v.string()),
  'host:close': v.undefined(),
}

export type HostingEvent =
  | { type: 'hosting'; hosting: Hosting | undefined }
  | { type: 'table-left-open'; game: GameId; guests: string[] }
