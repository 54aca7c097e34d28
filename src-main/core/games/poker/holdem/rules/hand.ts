/** The course of one hand, from its blinds to its result. */
import type { Seat } from '@core/contract/seats'
import { gatherBets, nextBettor, pay } from '../../betting/round'
import { liveSeatsAfter } from '../../betting/seats'
import { placeBet } from './betting'
import { settle, showAll } from './showdown'
import { BOARD_SIZES, STREETS, type Bet, type HoldemEvent, type State } from './types'

/** By seat. A short stack puts in what it has, the ante first. */
export interface ForcedBets {
  antes: number[]
  blinds: number[]
  /** The seat after which the betting starts. */
  last: Seat
}

function dealStreet(state: State): HoldemEvent {
  const next = BOARD_SIZES.indexOf(state.board.length) + 1
  const cards = state.runout.slice(state.board.length, BOARD_SIZES[next])
  state.board.push(...cards)
  if (state.phase !== 'run-out') state.phase = STREETS[next]
  return { kind: 'board', street: STREETS[next], cards }
}

const isBoardFull = ({ board }: State): boolean => board.length === BOARD_SIZES.at(-1)

function continueBetting(state: State, last: Seat): HoldemEvent[] {
  const live = liveSeatsAfter(state, state.button)
  const next = live.length > 1 ? nextBettor(state, last) : undefined
  if (next !== undefined) {
    state.turn = next
    return []
  }
  const stacks = (): number[] => live.map((seat) => state.players[seat].chips)
  const hasAllIn = live.length > 1 && stacks().includes(0)
  const events: HoldemEvent[] = gatherBets(state)
  state.round = { bets: 0, highest: 0, raise: state.bigBlind }
  if (live.length === 1 || isBoardFull(state))
    return [...events, ...(hasAllIn ? showAll(state) : []), ...settle(state)]
  if (stacks().filter((chips) => chips > 0).length > 1)
    return [...events, dealStreet(state), ...continueBetting(state, state.button)]
  state.phase = 'run-out'
  return [...events, ...showAll(state)]
}

/** The cards have been dealt to the seats that are `in`. */
export function openHand(state: State, { antes, blinds, last }: ForcedBets): HoldemEvent[] {
  state.players.forEach((player, seat) => {
    if (player.status === 'in') Object.assign(player, { lastHand: state.handNumber, began: player.chips })
    player.ante = Math.min(antes[seat], player.chips)
    player.chips -= player.ante
    player.paid = state.isAnteDead ? 0 : player.ante
    player.blind = Math.min(blinds[seat], player.chips)
    pay(player, player.blind)
  })
  const highest = Math.max(...blinds)
  state.round = { bets: Math.sign(highest), highest, raise: state.bigBlind }
  Object.assign(state, { phase: 'preflop', board: [], actions: [], shown: [], result: null })
  return continueBetting(state, last)
}

export function playBet(state: State, bet: Bet): HoldemEvent[] {
  const action = placeBet(state, bet)
  return [action, ...continueBetting(state, action.seat)]
}

export function runOn(state: State): HoldemEvent[] {
  return [dealStreet(state), ...(isBoardFull(state) ? settle(state) : [])]
}
