/** The course of a match: the cards, the button, and when it ends. */
import type { Deal } from '@core/contract/game'
import { deriveSeed, Random, type Seed } from '@core/contract/random'
import { isHuman, type Seat } from '@core/contract/seats'
import type { Card } from '../cards/card'
import { PokerTable } from '../model/poker-table'
import { makeDraw, makeWager, openHand } from './course'
import { blindSeats, liveSeatsAfter } from '../betting/seats'
import { copyResult, settle } from './settle'
import { bigBlind, matchLength, startingChips } from './stakes'
import type { Wager } from '../betting/types'
import type { Player, PokerEvent, PokerOptions, State } from './types'

export const canPlayOn = ({ options, players }: State, seat: Seat): boolean =>
  options.mode === 'showdown' || players[seat].chips > 0

/** Those for whom the match goes on: the humans, or everyone if there are none (in rules 1, the first seat). */
function principals({ seats, rulesVersion }: State): Seat[] {
  const humans = [...seats.keys()].filter((seat) => isHuman(seats[seat]))
  if (humans.length > 0) return humans
  return rulesVersion === 1 ? [0] : [...seats.keys()]
}

/** Settles the hand, if its course has ended. The first principal with chips says when to deal again. */
function finishHand(state: State, events: PokerEvent[]): PokerEvent[] {
  if (state.phase !== 'result') return events
  state.result = settle(state)
  const dealer = principals(state).find((seat) => canPlayOn(state, seat))
  const left = state.players.filter((_, seat) => canPlayOn(state, seat)).length
  if (dealer === undefined || left === 1 || state.handNumber === matchLength(state.options))
    state.phase = 'over'
  else state.turn = dealer
  return [...events, { kind: 'result', result: copyResult(state.result) }]
}

function dealCards(
  seed: Seed,
  handNumber: number,
  dealtIn: Seat[],
): Pick<State, 'dealtIn' | 'table' | 'dealt'> {
  const table = PokerTable.deal(dealtIn.length, deriveSeed(seed, handNumber)).state
  return { dealtIn, table, dealt: table.hands.map((hand) => [...hand]) }
}

export function startMatch({ options, seats, seed, rulesVersion }: Deal<PokerOptions>): State {
  const players = seats.map((): Player => ({
    chips: startingChips(options),
    bet: 0,
    paid: 0,
    status: 'in',
    lastHand: 1,
    callsRunning: 0,
    acted: false,
    drew: null,
  }))
  const state: State = {
    options: { ...options },
    seats: [...seats],
    handNumber: 1,
    button: new Random(deriveSeed(seed, 0)).below(seats.length),
    phase: 'first-round',
    turn: 0,
    players,
    round: { bets: 0, level: 0, highest: 0 },
    actions: [],
    result: null,
    seed,
    rulesVersion,
    ...dealCards(seed, 1, [...players.keys()]),
  }
  openHand(state)
  return state
}

/** One seat on. From rules 2, when two are left the last big blind takes it, so as not to post that twice running. */
function nextButton(state: State, lastBig: Seat): Seat {
  const live = liveSeatsAfter(state, state.button)
  return state.rulesVersion > 1 && live.length === 2 && live.includes(lastBig) ? lastBig : live[0]
}

export function playNext(state: State): PokerEvent[] {
  const [, lastBig] = blindSeats(state)
  const lastBlind = bigBlind(state)
  for (const { seat, wager, amount } of state.actions) {
    if (wager !== 'call') state.players[seat].callsRunning = 0
    else if (amount > 0) state.players[seat].callsRunning++
  }
  state.handNumber++
  state.players.forEach((player, seat) => {
    player.status = canPlayOn(state, seat) ? 'in' : 'out'
    if (player.status === 'in') player.lastHand = state.handNumber
    player.drew = null
  })
  state.button = nextButton(state, lastBig)
  state.actions = []
  state.result = null
  Object.assign(state, dealCards(state.seed, state.handNumber, liveSeatsAfter(state, state.button)))
  const risenTo = bigBlind(state) > lastBlind ? bigBlind(state) : null
  return [{ kind: 'deal', handNumber: state.handNumber, risenTo }, ...openHand(state)]
}

export function playWager(state: State, wager: Wager): PokerEvent[] {
  return finishHand(state, makeWager(state, wager))
}

export function playDraw(state: State, cards: readonly Card[]): PokerEvent[] {
  new PokerTable(state.table).change(state.dealtIn.indexOf(state.turn), cards)
  return finishHand(state, makeDraw(state, cards.length))
}
