/**
 * The rules ask seats about a chance one by one. A race looks ahead through those questions, so that a table can put
 * them to everyone at once, and write afterwards the passes that came before the winner's move.
 */
import { isDeepStrictEqual } from 'node:util'
import type { Seat } from '@core/contract/seats'
import type { Match } from '@core/match/match'
import type { Referee } from '@core/match/referee'
import { turnAt, type Turn } from '@core/match/thinking'

export interface Race {
  /** In the rules' order, each with the match as it would stand when they are asked. */
  asked: { seat: Seat; match: Match; turn: Turn; pass: unknown; claims: unknown[] }[]
  lateCaller: Seat | undefined
  /** Once all have let it go, and what then happens. */
  ahead: Referee
  events: unknown[]
  /** Whether that would show cards, and so waits for a beat. */
  isHeld: boolean
}

export function raceAt(referee: Referee): Race | undefined {
  if (!referee.chance) return undefined
  const ahead = referee.fork()
  const { game } = ahead
  const asked: Race['asked'] = []
  for (let { chance } = ahead; chance; chance = ahead.chance) {
    const [turn, { pass }, { match }] = [turnAt(ahead), chance, ahead]
    const { seat, view } = turn
    const claims = game.legal?.(view).filter((move) => !isDeepStrictEqual(move, pass))
    asked.push({ seat, match, turn, pass, claims: claims ?? [] })
    ahead.submit(seat, match.cursor, pass)
  }
  const events = ahead.eventsSince(referee.match.cursor)
  const showsCards = referee.match.seats.some((_, seat) =>
    events.some((event) => game.pacing.showsCards?.(event, seat)),
  )
  const isHeld = showsCards || ahead.forcedMove !== undefined
  return { asked, ahead, events, isHeld, lateCaller: referee.chance.lateCaller }
}

/** How many let the chance go before this claim; `undefined` if the move is none. */
export function passesBefore({ asked }: Race, claimant: Seat, move: unknown): number | undefined {
  const at = asked.findIndex(
    ({ seat, claims }) => seat === claimant && claims.some((claim) => isDeepStrictEqual(claim, move)),
  )
  return at < 0 ? undefined : at
}
