/** The course of a match: the cards, the stakes, and when it ends. */
import type { Deal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { isHuman, leadingSeat, type Seat } from '@core/contract/seats'
import { allCards, DECK_SIZE, type Card } from '../../cards/card'
import { HAND_SIZE } from '../../model/hand-rank'
import { isStreet } from './betting'
import { buysIn, fillStack, nextPlaces, playAside, readySeats } from './between-hands'
import { openHand, playBet, runOn } from './hand'
import { anteOf, bigBlindAt } from './stakes'
import { standingOf } from './standings'
import type { HoldemEvent, HoldemOptions, Move, Player, State } from './types'

/** The board and then two for each seat, so that nobody's cards depend on who else is there. */
function drawCards({ seed, handNumber, players }: State): Card[] {
  const [random, deck] = [new Random(seed, handNumber), allCards()]
  return Array.from({ length: HAND_SIZE + 2 * players.length }, (_, drawn) => {
    const at = drawn + random.below(DECK_SIZE - drawn)
    const card = deck[at]
    deck[at] = deck[drawn]
    return card
  })
}

function dealHand(state: State): HoldemEvent[] {
  const { options, players } = state
  const { dealtIn, button, blindSeats } = nextPlaces(state)
  const [small, big] = blindSeats
  const bigBlind = bigBlindAt(options, ++state.handNumber)
  const risenTo = bigBlind > state.bigBlind ? bigBlind : null
  const events: HoldemEvent[] = []
  const [antes, blinds] = [players.map(() => 0), players.map(() => 0)]
  const cards = drawCards(state)
  state.runout = cards.splice(0, HAND_SIZE)
  state.hands = players.map((_, seat) => (dealtIn.includes(seat) ? cards.slice(2 * seat, 2 * seat + 2) : []))
  Object.assign(state, { button, blindSeats, bigBlind })
  players.forEach((player, seat) => {
    player.status = dealtIn.includes(seat) ? 'in' : 'out'
    if (player.status === 'out') return void (player.entry = 'waits')
    const amount = buysIn(state, seat) ? fillStack(player, options.stack) : 0
    if (amount > 0 && !options.fresh) events.push({ kind: 'top-up', seat, amount })
    blinds[seat] = seat === big || player.entry === 'posts' ? bigBlind : seat === small ? bigBlind / 2 : 0
    player.entry = null
    // A big blind who cannot pay for both pays the blind.
    const most = state.isAnteDead ? Number(seat === big) * Math.max(0, player.chips - bigBlind) : Infinity
    antes[seat] = Math.min(anteOf(options, bigBlind), most)
  })
  const deal = { kind: 'deal', handNumber: state.handNumber, risenTo } as const
  return [...events, deal, ...openHand(state, { antes, blinds, last: big })]
}

export function newPlayer(chips: number): Player {
  return {
    chips,
    bet: 0,
    paid: 0,
    status: 'out',
    acted: false,
    bought: chips,
    presence: chips > 0 ? 'playing' : 'gone',
    entry: chips > 0 ? null : 'waits',
    lastHand: 0,
    began: 0,
    ante: 0,
    blind: 0,
  }
}

/** Before the first hand. */
export function emptyTable({ options, seats, seed }: Omit<Deal<HoldemOptions>, 'rulesVersion'>): State {
  const present = seats.length - options.late
  const button = new Random(seed, 0).below(present)
  return {
    options: { ...options },
    seats: [...seats],
    handNumber: 0,
    phase: 'result',
    players: seats.map((_, seat) => newPlayer(seat < present ? options.stack : 0)),
    button,
    turn: 0,
    blindSeats: [button, (button + 1) % present],
    bigBlind: bigBlindAt(options, 1),
    isAnteDead: options.ante === 'big-blind',
    round: { bets: 0, highest: 0, raise: 0 },
    board: [],
    actions: [],
    shown: [],
    result: null,
    seed,
    hands: [],
    runout: [],
  }
}

export function startMatch(deal: Deal<HoldemOptions>): State {
  const state = emptyTable(deal)
  dealHand(state)
  return state
}

/** A match with people in it ends when the last of them has gone. */
function isOver({ options, players, seats, handNumber }: State): boolean {
  const isCash = options.mode === 'cash'
  const left = players.flatMap(({ presence, chips }, seat): Seat[] | Seat =>
    presence !== 'gone' && (isCash || chips > 0) ? seat : [],
  )
  const people = players.filter((_, seat) => isHuman(seats[seat]))
  const isDeserted = people.length > 0 && people.every(({ presence }) => presence === 'gone')
  return left.length < 2 || isDeserted || (isCash && handNumber === options.hands)
}

function knockouts(state: State): HoldemEvent[] {
  return state.players.flatMap(({ chips, status }, seat) =>
    chips === 0 && status === 'in' ? { kind: 'knocked-out', seat, place: standingOf(state, seat) } : [],
  )
}

/** Whenever nobody is to bet, the turn is the first person's, in whose name a table deals on. */
export function passTheDeal(state: State): void {
  if (state.phase === 'result' && isOver(state)) state.phase = 'over'
  if (!isStreet(state.phase)) state.turn = leadingSeat(state.seats)
}

function eventsOf(state: State, move: Move): HoldemEvent[] {
  if ('seat' in move) return [playAside(state, move)]
  if (move.kind !== 'next') return playBet(state, move)
  if (state.phase === 'run-out') return runOn(state)
  if (readySeats(state).length > 1) return dealHand(state)
  state.phase = 'over'
  return []
}

export function play(state: State, move: Move): HoldemEvent[] {
  const events = eventsOf(state, move)
  if (state.options.mode === 'tournament' && events.at(-1)?.kind === 'result')
    events.push(...knockouts(state))
  passTheDeal(state)
  return events
}
