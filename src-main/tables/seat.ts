/** Answers the seat protocol, for the window and for guests. Every check of permission is here. */
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { Can, MoveRefusal, SeatAnswers, SeatChannel, SeatPayload, TableFrame } from '@core/api/seat'
import { Refusal } from '@core/contract/refusal'
import { isHuman, SPECTATOR, type Seat } from '@core/contract/seats'
import { writeGameCode } from '@core/match/game-code'
import { isBetweenPeople } from '@core/match/people'
import { Referee } from '@core/match/referee'
import { clearedWins } from '@core/match/rematch'
import { turnAt } from '@core/match/thinking'
import type { RunOptions } from '../pool/pool'
import type { Table } from './table'

/** Whoever is asking. A watcher's seat is `SPECTATOR`. */
export interface Occupant {
  table: Table
  seat: Seat
  frame(): TableFrame
}

/** At one keyboard, whoever goes on to the next hand does so for all. */
export function spokenFor(table: Table, seat: Seat): Seat[] {
  return table.presentPeople.filter((other) => other === seat || table.curtain.isNeeded)
}

export function permissions(table: Table, seat: Seat): Can {
  const { policy, referee, pacer, race, isStopped } = table
  const { game, match, lastDecision = -1, intermission } = referee
  const isPlaying = seat !== SPECTATOR && !table.isComputer(seat) && !isStopped
  const isAlone = !isBetweenPeople(match.seats) && seat !== SPECTATOR
  const isScripted = policy.guide?.scripted !== undefined || referee.dealersMove !== undefined
  const isTurn = isPlaying && table.shown.turn === seat && !race?.isHeld && !intermission && !isScripted
  const premove = isPlaying && isAlone && !race
  const mayUndo = (policy.undo && !game.pacing.realTime) || undefined
  const where = (isOffered: boolean | undefined, isOpen: boolean): boolean | undefined =>
    isOffered ? isOpen : undefined
  return {
    move: intermission && !isStopped ? spokenFor(table, seat).some((each) => !table.ready.has(each)) : isTurn,
    premove,
    callLate: isPlaying && race?.lateCaller === seat,
    note: where(!!game.pacing.notesSchema, seat !== SPECTATOR && isHuman(match.seats[seat])),
    hint: where(policy.hints, isTurn || premove),
    useHelper: where(policy.hints, isPlaying),
    giveUp: where(policy.script && policy.script.answer !== 'played-on', !table.answer),
    // One player's haste would cost the others their sight of the computers' moves.
    hurry: isAlone,
    proceed: pacer.planned !== undefined,
    wake: pacer.failure !== undefined,
    undo: where(mayUndo, lastDecision >= table.fixedMoves),
    redo: where(mayUndo, referee.canRedo),
    restore: table.owner.canRestore?.(table),
    newGame: where(policy.seatsDeal, true),
    clearScore: where(policy.seatsDeal, true),
    copyCode: where(policy.showsDeal, true),
    // Where several people play, a review would show each how the others think.
    review: where(policy.reviewsInPlay, isPlaying && isAlone && referee.finishedMoves > 0),
  }
}

function demand(isAllowed: unknown): asserts isAllowed {
  if (!isAllowed) throw new Refusal((t) => t.guest.failed)
}

function move(table: Table, seat: Seat, moveNumber: number, move: unknown): MoveRefusal | undefined {
  const { referee, race } = table
  const late = table.lateness(seat, moveNumber, move)
  if (late) return late
  if (spokenFor(table, seat).some((each) => table.playAside(each, move))) return undefined
  const mayClaim = race && seat !== SPECTATOR && !table.isComputer(seat)
  if (!mayClaim && !permissions(table, seat).move) return { why: 'out-of-turn' }
  if (!referee.intermission) return table.play(seat, move)
  if (isDeepStrictEqual(move, referee.intermission.next)) return void table.markReady(spokenFor(table, seat))
  // What the rules would take from the dealer, and is not this seat's own, is another's.
  return referee.check(referee.turn as Seat, move) ?? { why: 'out-of-turn' }
}

const ACTIONS: Record<SeatPayload<'seat:act'>['action'], (table: Table) => unknown> = {
  undo: (table) => table.jump('undo'),
  redo: (table) => table.jump('redo'),
  hurry: ({ pacer }) => pacer.hurry(),
  proceed: ({ pacer }) => pacer.proceed(),
  wake: (table) => table.wake(),
  useHelper: (table) => table.markAssisted(),
  callLate: (table) => table.endRace(),
  giveUp: (table) => table.submitAnswer(),
  clearScore: (table) => table.amend({ wins: clearedWins(table.match, table.referee.outcome) }),
}

/** Where an answer ends an exercise, there is nothing to show until it is marked. */
async function frameOnceMarked({ table, frame }: Occupant): Promise<TableFrame> {
  if (table.isStopped) await table.marking
  return frame()
}

type Answering<Name extends SeatChannel> = (
  occupant: Occupant,
  payload: SeatPayload<Name>,
  options: RunOptions,
) => SeatAnswers[Name] | Promise<SeatAnswers[Name]>

const ANSWERS: { [Name in SeatChannel]: Answering<Name> } = {
  async 'seat:move'(occupant, payload) {
    const refused = move(occupant.table, occupant.seat, payload.moveNumber, payload.move)
    return { refused, frame: await frameOnceMarked(occupant) }
  },

  'seat:act'(occupant, { action }) {
    if (permissions(occupant.table, occupant.seat)[action]) ACTIONS[action](occupant.table)
    return frameOnceMarked(occupant)
  },

  'seat:note'({ table, seat, frame }, { notes }) {
    const { success, output } = v.safeParse(table.referee.game.pacing.notesSchema ?? v.never(), notes)
    if (success && permissions(table, seat).note)
      table.amend({ notes: { ...table.match.notes, [seat]: output } })
    return frame()
  },

  async 'seat:hint'({ table, seat }, _payload, options) {
    // On any other turn the coach would be looking at someone else's hand.
    if (!permissions(table, seat).hint || table.shown.turn !== seat) return undefined
    const turn = { ...turnAt(table.shown), notes: table.match.notes?.[seat] }
    const hint = await table.services.pool.quick('hint', turn, options)
    if (!hint || options.signal?.aborted) return undefined
    table.markAssisted()
    table.sendFrame()
    return hint
  },

  'seat:query'({ table, seat }, { name, question }, options) {
    const query = table.referee.game.pacing.queries?.[name]
    demand(query?.schema && v.is(query.schema, question))
    demand(!query.isHelp || permissions(table, seat).useHelper)
    return table.services.pool.quick('answer', { game: table.match.game, name, question }, options)
  },

  'seat:code'({ table, seat }) {
    demand(permissions(table, seat).copyCode)
    return writeGameCode(table.match)
  },

  'seat:review'({ table, seat }, _payload, options) {
    demand(permissions(table, seat).review)
    const match = { ...table.match, cursor: table.referee.finishedMoves }
    return table.services.pool.background('review', match, options)
  },

  // The seed would tell of the hands to come, so a seat gets frames and not the match.
  'seat:pastFrame'({ table: { referee, match }, seat }, { cursor }) {
    demand(referee.finishedMoves > 0 && cursor <= referee.finishedMoves)
    return new Referee(referee.game, { ...match, cursor }).frame(seat)
  },
}

export async function answerSeat<Name extends SeatChannel>(
  occupant: Occupant | undefined,
  channel: Name,
  payload: SeatPayload<Name>,
  options: RunOptions,
): Promise<SeatAnswers[Name]> {
  return occupant?.table.key === payload.key ? ANSWERS[channel](occupant, payload, options) : undefined
}
