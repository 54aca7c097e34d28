/**
 * The public course of a hand: a betting round, the draw, another round. It needs no cards, so it serves
 * whoever wants to look back or ahead from a view. It stops at `result`, with nothing settled.
 */
import type { Seat } from '@core/contract/seats'
import { nextBettor } from '../betting/round'
import { closeRound, placeWager, postBlinds } from './betting'
import { liveSeatsAfter } from '../betting/seats'
import type { Wager } from '../betting/types'
import type { PokerEvent, Public } from './types'

function continueBetting(table: Public, last: Seat): PokerEvent[] {
  const live = liveSeatsAfter(table, table.button)
  const next = live.length > 1 ? nextBettor(table, last) : undefined
  if (next !== undefined) {
    table.turn = next
    return []
  }
  const events = closeRound(table)
  if (live.length > 1 && table.phase === 'first-round') return [...events, ...continueDraw(table)]
  table.phase = 'result'
  return events
}

function continueDraw(table: Public): PokerEvent[] {
  const next = liveSeatsAfter(table, table.button).find((seat) => table.players[seat].drew === null)
  if (next !== undefined) {
    table.phase = 'draw'
    table.turn = next
    return []
  }
  table.phase = table.options.mode === 'showdown' ? 'result' : 'second-round'
  return table.phase === 'result' ? [] : continueBetting(table, table.button)
}

export function openHand(table: Public): PokerEvent[] {
  table.phase = 'first-round'
  return table.options.mode === 'limit' ? continueBetting(table, postBlinds(table)) : continueDraw(table)
}

export function makeWager(table: Public, wager: Wager): PokerEvent[] {
  const action = placeWager(table, wager)
  return [action, ...continueBetting(table, action.seat)]
}

export function makeDraw(table: Public, count: number): PokerEvent[] {
  const seat = table.turn
  table.players[seat].drew = count
  return [{ kind: 'draw', seat, count }, ...continueDraw(table)]
}
