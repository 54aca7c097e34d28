/** What a guest's page and the host say to each other, as JSON over a WebSocket. */
import * as v from 'valibot'
import { EMBLEMS, type Emblem } from '@core/contract/emblems'
import type { Setup } from '@core/contract/game'
import type { Seat } from '@core/contract/seats'
import type { GameId } from '@core/games'
import { wholeNumber } from '@core/match/match'
import { nameText, type Person } from '@core/match/people'
import { LANGUAGES } from '@core/messages/languages'
import type { Reply } from './reply'
import { SEAT_REQUESTS, type TableFrame } from './seat'

/** How often the host shows that it is there, and checks that each guest is. */
export const BEAT_MS = 4000

/** Between a page's tries at a link that has dropped. */
export const RETRY_MS = { first: 100, longest: 3000 }

/** Why the host ended a link for good. After any other ending, the page connects again. */
export const FAREWELLS = { closed: 4000, removed: 4001, elsewhere: 4002, left: 4003, moved: 4004 } as const
export type Farewell = keyof typeof FAREWELLS

/** What a guest may ask of the party. At the table they speak the seat protocol. */
const PARTY_REQUESTS = {
  'party:sit': v.strictObject({ name: nameText, emblem: v.picklist(EMBLEMS) }),
  /** Asks for the place of the guest of that name, or takes it with their code. With neither, stops asking. */
  'party:claim': v.strictObject({ name: v.optional(nameText), code: v.optional(v.string()) }),
  'party:vote': v.strictObject({ id: wholeNumber, agrees: v.boolean() }),
  /** Takes the seat back from a stand-in. */
  'party:resume': v.strictObject({}),
  'party:again': v.strictObject({}),
  'party:leave': v.strictObject({}),
}
const GUEST_REQUESTS = { ...PARTY_REQUESTS, ...SEAT_REQUESTS }

export type GuestChannel = keyof typeof GUEST_REQUESTS
export type GuestPayload<Name extends GuestChannel> = v.InferOutput<(typeof GUEST_REQUESTS)[Name]>
export type GuestRequest = {
  [Name in GuestChannel]: { type: Name; ticket: number; payload: GuestPayload<Name> }
}[GuestChannel]

const helloSchema = v.strictObject({
  type: v.literal('hello'),
  token: v.nullable(v.pipe(v.string(), v.regex(/^[\w-]{22}$/))),
  language: v.picklist(LANGUAGES),
})

export type FromGuest = v.InferOutput<typeof helloSchema> | GuestRequest

export const fromGuestSchema = v.variant('type', [
  helloSchema,
  ...Object.entries(GUEST_REQUESTS).map(([type, payload]) =>
    v.strictObject({ type: v.literal(type), ticket: wholeNumber, payload }),
  ),
]) as v.GenericSchema<FromGuest>

/** Another browser's request for the place of the guest of that name. */
export interface SeatClaim {
  id: number
  name: string
}

interface AtDoor {
  stage: 'door'
  game: GameId
  isPlaying: boolean
  guests: Person[]
  emblemsTaken: Emblem[]
  claim: (SeatClaim & { isRefused: boolean }) | undefined
}

interface InLobby extends Setup {
  stage: 'lobby'
  game: GameId
  allowsHints: boolean
  turnSeconds: number
  /** `SPECTATOR` while there is none to be had. */
  seat: Seat
  own: Person | null
  /** By seat. */
  people: (Person | null)[]
  wins: number[]
}

/** All that a guest's page shows. It is whole, and is sent on every connection. `claims` await this guest's vote. */
export type GuestState =
  AtDoor | ((InLobby | { stage: 'table'; frame: TableFrame }) & { claims: SeatClaim[] })

export type ToGuest =
  | { type: 'token'; token: string }
  | { type: 'state'; state: GuestState }
  | { type: 'reply'; ticket: number; reply: Reply<unknown> }
  | { type: 'beat' }
