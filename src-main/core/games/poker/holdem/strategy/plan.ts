/** Solving at the table, once two are left after the flop. */
import { sum } from '@core/contract/arithmetic'
import { liveSeatsAfter } from '../../betting/seats'
import { RangeSolver } from '../../solver/range-cfr'
import type { Numbers, Policy } from '../../solver/range-game'
import { gather, normalised, scatter } from '../odds/hands'
import { potSize } from '../rules/betting'
import type { Bet, Public } from '../rules/types'
import { duelTree, type Duel, type Fork } from '../solver/duel'
import { textureOf } from '../solver/texture'
import { isSameBet, type Choice } from './strategy'

/** The present decision, in a solution for the rest of its street. */
export interface Plan {
  fork: Fork
  policy: Policy
}

/** By the cards on the board. */
const ROUNDS = [0, 0, 0, 60, 80, 160]
/** A choice made less often than this is left over from the solver's early rounds. */
const NOISE = 0.02

export const isDuel = (table: Public): boolean =>
  table.phase !== 'preflop' && liveSeatsAfter(table, 0).length === 2

function duelAt(table: Public): Duel {
  const seats = liveSeatsAfter(table, table.button)
  const players = seats.map((seat) => table.players[seat])
  const reach = Math.min(...players.map(({ bet, chips }) => bet + chips))
  const turn = seats.indexOf(table.turn)
  return {
    boardSize: table.board.length,
    pot: potSize(table) - sum(players.map(({ bet }) => bet)),
    bets: players.map(({ bet }) => Math.min(bet, reach)),
    reach,
    raise: table.round.raise,
    unit: Math.ceil(table.bigBlind / 10),
    turn,
    isClosing: players[1 - turn].acted,
  }
}

/** What the rival cannot match does not count. */
function withinReach(table: Public, bet: Bet): Bet {
  return bet.kind === 'raise' ? { ...bet, to: Math.min(bet.to, duelAt(table).reach) } : bet
}

export interface Solution extends Plan {
  solver: RangeSolver
}

/** `ranges` are by seat, and `more` are bets to weigh beside the usual ones. */
export function solve(table: Public, ranges: Numbers[], more: Bet[] = [], effort = 1): Solution {
  const texture = textureOf(table.board)
  const totals = more
    .map((bet) => withinReach(table, bet))
    .flatMap((bet) => (bet.kind === 'raise' ? bet.to : []))
  const fork = duelTree(duelAt(table), texture, totals)
  const dealt = liveSeatsAfter(table, table.button).map((seat) =>
    normalised(gather(ranges[seat], texture.groups, texture.count)),
  )
  const solver = new RangeSolver({ root: fork, dealt }).train(Math.ceil(effort * ROUNDS[table.board.length]))
  return { fork, solver, policy: solver.policy }
}

/** The child of the plan's decision that is this bet, or -1. */
export function placeIn({ fork }: Plan, table: Public, bet: Bet): number {
  const matched = withinReach(table, bet)
  return fork.bets.findIndex((each) => isSameBet(each, matched))
}

/** By child of the plan's decision. */
export function plannedChoices({ board }: Public, { fork, policy }: Plan): Choice[] {
  const { groups, count } = textureOf(board)
  const kept = policy(fork, count).map((chances) => chances.map((chance) => (chance < NOISE ? 0 : chance)))
  const totals = kept[0].map((_, group) => sum(kept.map((chances) => chances[group])))
  return fork.bets.map((bet, place) => ({
    bet,
    chances: scatter(
      kept[place].map((chance, group) => chance / totals[group]),
      groups,
    ),
  }))
}
