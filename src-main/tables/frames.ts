/** What each seat is sent of a table. */
import type { TableFrame } from '@core/api/seat'
import { GUEST, seatsSeenFrom, type Seat } from '@core/contract/seats'
import { isBetweenPeople } from '@core/match/people'
import { runningScore } from '@core/match/rematch'
import { permissions, spokenFor } from './seat'
import type { Table } from './table'

let lastRevision = 0

/** `seat` may be `SPECTATOR`. */
export function frameFor(table: Table, seat: Seat): TableFrame {
  const { referee, race, name, key, answer, match } = table
  const { id, assisted, daily, late, seats } = match
  const can = permissions(table, seat)
  return {
    ...referee.frame(seat),
    ...(race && { view: table.shown.frame(seat).view, turn: race.ahead.turn }),
    seats: seats.includes(GUEST) || table.curtain.isNeeded ? seatsSeenFrom(seats, seat) : seats,
    id,
    assisted,
    daily,
    late,
    name,
    key,
    can,
    revision: ++lastRevision,
    finishedMoves: referee.finishedMoves,
    wins: isBetweenPeople(seats) ? runningScore(match, referee.outcome) : undefined,
    attendance: table.owner.attendance?.(),
    race: race && {
      claims: race.asked.flatMap((each) =>
        each.seat === seat && !table.isComputer(seat) ? each.claims : [],
      ),
      events: race.isHeld ? [] : race.events,
      lateCaller: race.lateCaller,
    },
    ready: referee.intermission && [...table.ready.keys()],
    asides: referee.intermission && spokenFor(table, seat).flatMap((each) => referee.asides(each)),
    isDealing: referee.dealersMove === undefined ? undefined : true,
    planned: table.pacer.planned?.move,
    notes: match.notes?.[seat],
    answer,
    lesson: table.policy.guide?.frame,
  }
}

export function windowFrame(table: Table): TableFrame {
  const { referee, pacer, curtain, policy, services } = table
  const { viewer, waitsFor: seat } = curtain
  const showsSecrets = policy.showsDeal && services.profile.current.settings.developerMode
  // Whoever is shown the secrets has had help.
  if (showsSecrets) table.markExposed()
  return {
    ...frameFor(table, viewer),
    exposed: table.match.exposed,
    isShared: curtain.isNeeded,
    curtain: seat === undefined ? undefined : { seat, isChance: referee.chance !== undefined },
    failure: pacer.failure,
    secrets: showsSecrets
      ? { seed: table.match.seed, state: referee.reveal(), thoughts: pacer.thoughts }
      : undefined,
  }
}
