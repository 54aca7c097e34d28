/** No limit: how large a raise may be, and when one is open. */
import { clamp, sum } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'
import { gatheredPots, wholePot } from '../../betting/pots'
import { callCost, pay, stackRefusal } from '../../betting/round'
import { liveSeatsAfter } from '../../betting/seats'
import type { Pot, RaiseRefusal } from '../../betting/types'
import { STREETS, type Action, type Bet, type Phase, type Public, type Rejection, type Street } from './types'

/** Totals for the round. */
export interface RaiseRange {
  min: number
  max: number
}

export const isStreet = (phase: Phase): phase is Street => (STREETS as readonly Phase[]).includes(phase)

export function deadMoney({ isAnteDead, players }: Public): number {
  return isAnteDead ? sum(players.map(({ ante }) => ante)) : 0
}

/** Everything put in during this hand, the open bets included. */
export function potSize(table: Public): number {
  return wholePot(table) + deadMoney(table)
}

/** The main pot, then the side pots, without the bets of a round that is still open. */
export function potsOf(table: Public): Pot[] {
  const pots = gatheredPots(table)
  const [dead, live] = [deadMoney(table), liveSeatsAfter(table, table.button)]
  // Someone who folds for nothing may have put in more than anyone who stays.
  const spare = sum(table.players.map(({ paid, bet }) => paid - bet)) - sum(pots.map(({ amount }) => amount))
  if (pots[0]?.contenders.length !== live.length) pots.unshift({ amount: 0, contenders: live })
  pots[0].amount += dead
  pots[pots.length - 1].amount += spare
  return pots.filter(({ amount }) => amount > 0)
}

/** Someone who has acted may raise again only if they face a full raise, be it made of several short all-ins. */
function raiseRefusal(table: Public, seat: Seat): RaiseRefusal | undefined {
  const { acted, bet } = table.players[seat]
  const isClosed = acted && table.round.highest - bet < table.round.raise
  return stackRefusal(table, seat) ?? (isClosed ? 'not-reopened' : undefined)
}

export function raiseRange(table: Public, seat: Seat): RaiseRange | undefined {
  if (raiseRefusal(table, seat)) return undefined
  const max = table.players[seat].bet + table.players[seat].chips
  return { min: Math.min(max, table.round.highest + table.round.raise), max }
}

/** A raise by `share` of the pot as it would be after a call, or the nearest that is allowed. */
export function potRaise(table: Public, seat: Seat, share: number, { min, max }: RaiseRange): number {
  return clamp(table.round.highest + Math.round(share * (potSize(table) + callCost(table, seat))), min, max)
}

/** The least, half the pot, the pot and all in. Some may be the same. */
export function usualRaises(table: Public, seat: Seat, range: RaiseRange): number[] {
  return [range.min, potRaise(table, seat, 0.5, range), potRaise(table, seat, 1, range), range.max]
}

export function betRefusal(table: Public, bet: Bet): Rejection['code'] | undefined {
  if (bet.kind !== 'raise') return undefined
  const range = raiseRange(table, table.turn)
  if (!range) return raiseRefusal(table, table.turn)
  return bet.to < range.min ? 'too-small' : bet.to > range.max ? 'too-large' : undefined
}

export function legalBets(table: Public): Bet[] {
  const { turn } = table
  const range = raiseRange(table, turn)
  const raises = [...new Set(range && usualRaises(table, turn, range))].map((to): Bet => ({
    kind: 'raise',
    to,
  }))
  return [...(callCost(table, turn) > 0 ? [{ kind: 'fold' } as const] : []), { kind: 'call' }, ...raises]
}

/** What a player would be seen to do. */
export function actionFor(table: Public, seat: Seat, move: Bet): Action {
  const { bet, chips } = table.players[seat]
  const amount = move.kind === 'raise' ? move.to - bet : move.kind === 'call' ? callCost(table, seat) : 0
  return {
    kind: 'wager',
    seat,
    wager: move.kind,
    street: table.phase as Street,
    facing: table.round.bets,
    amount,
    total: bet + amount,
    allIn: amount === chips,
  }
}

export function placeBet(table: Public, move: Bet): Action {
  const { round, turn } = table
  const action = actionFor(table, turn, move)
  const player = table.players[turn]
  pay(player, action.amount)
  player.acted = true
  if (move.kind === 'fold') player.status = 'folded'
  if (move.kind === 'raise')
    table.round = {
      bets: round.bets + 1,
      highest: move.to,
      raise: Math.max(round.raise, move.to - round.highest),
    }
  table.actions.push(action)
  return { ...action }
}
