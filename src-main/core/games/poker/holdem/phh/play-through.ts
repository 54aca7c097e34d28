/** Plays a hand from a file through the rules. */
import type { RecordedHand } from '@core/contract/hand-history'
import { GUEST, type Seat } from '@core/contract/seats'
import { rivalsReach } from '../../betting/round'
import { allCards, without, type Card } from '../../cards/card'
import { CARD_NAMES } from '../../cards/card-text'
import { HAND_SIZE } from '../../model/hand-rank'
import { holdem } from '../rules'
import { betRefusal, isStreet, raiseRange } from '../rules/betting'
import { emptyTable, newPlayer, passTheDeal, play } from '../rules/flow'
import { openHand } from '../rules/hand'
import { BOARD_SIZES, type Bet, type Holdem, type Move, type State } from '../rules/types'
import type { ParsedHand, Written } from './parse'

type Cards = Required<Pick<State, 'hands' | 'runout' | 'script'>>

/** All the cards that the file gives, wherever it gives them. */
function cardsOf({ actions, stacks }: ParsedHand): Cards {
  const hands = stacks.map((): Card[] => [])
  const board: Card[] = []
  const script: Cards['script'] = { shows: [], mucks: [] }
  const dealt = new Set<Seat>()
  for (const action of actions) {
    if (!('cards' in action)) continue
    const { cards, refuse } = action
    const known = cards.filter((card) => card !== undefined)
    const pile = action.verb === 'db' ? board : hands[action.seat]
    if (action.verb === 'db') {
      const wanted = BOARD_SIZES[BOARD_SIZES.indexOf(board.length) + 1] - board.length
      if (Number.isNaN(wanted)) refuse((words) => words.notNow)
      if (known.length !== wanted || cards.length !== wanted) refuse((words) => words.cardCount(wanted))
    } else if (cards.length !== 2 && (action.verb === 'dh' || cards.length > 0))
      refuse((words) => words.cardCount(2))
    else if (action.verb === 'sm') script[action.isMuck ? 'mucks' : 'shows'].push(action.seat)
    else if (dealt.has(action.seat)) refuse((words) => words.notNow)
    else dealt.add(action.seat)
    known.forEach((card, at) => {
      if (action.verb !== 'db' && pile.includes(card) && known.indexOf(card) === at) return
      if ([...board, ...hands.flat()].includes(card)) refuse((words) => words.cardTwice(CARD_NAMES[card]))
      pile.push(card)
    })
    if (pile !== board && pile.length > 2) refuse((words) => words.otherCards)
  }
  // Cards that are not known cannot win. The board is filled up for a hand that stops short.
  const unknown = hands.flatMap((hand, seat) => (hand.length < 2 && !script.mucks.includes(seat) ? seat : []))
  script.mucks.push(...unknown)
  const runout = [...board, ...without(allCards(), [...board, ...hands.flat()])].slice(0, HAND_SIZE)
  return { hands: hands.map((hand) => (hand.length === 2 ? hand : [])), runout, script }
}

function startOf(hand: ParsedHand, deal: RecordedHand<Holdem>['deal']): State {
  const { stacks, antes, blinds, minBet, isAnteDead } = hand
  const button = stacks.length - 1
  const highest = Math.max(...blinds)
  // With two players and equal blinds, the button still acts first.
  const last =
    highest === 0 ? button : stacks.length === 2 ? blinds.indexOf(highest) : blinds.lastIndexOf(highest)
  const state: State = {
    ...emptyTable(deal),
    ...cardsOf(hand),
    players: stacks.map((chips) => ({ ...newPlayer(chips), status: 'in' })),
    handNumber: 1,
    button,
    blindSeats: stacks.length === 2 ? [1, 0] : [0, 1],
    bigBlind: minBet,
    isAnteDead,
  }
  openHand(state, { antes, blinds: blinds.map(Math.abs), last })
  passTheDeal(state)
  return state
}

function betOf(state: State, action: Extract<Written, { verb: 'f' | 'cc' | 'cbr' }>, scale: number): Bet {
  const { seat, refuse } = action
  if (state.turn !== seat) refuse((words) => words.outOfTurn(`p${state.turn + 1}`))
  if (action.verb !== 'cbr') return { kind: action.verb === 'f' ? 'fold' : 'call' }
  const range = raiseRange(state, seat)
  // Some rooms let a raise stop at all that the rivals have, which comes to the same as a full one.
  const bet: Bet = {
    kind: 'raise',
    to: range && action.to >= rivalsReach(state, seat) ? Math.max(action.to, range.min) : action.to,
  }
  if (!betRefusal(state, bet)) return bet
  return refuse((words) => (range ? words.raiseRange(range.min / scale, range.max / scale) : words.noRaise))
}

export function playThrough(hand: ParsedHand): RecordedHand<Holdem> {
  const { id, stacks, scale, names, actions } = hand
  const options = { ...holdem.defaults.options, mode: 'cash', hands: 1 } as const
  const deal = { options, seats: stacks.map(() => GUEST), seed: 0, rulesVersion: holdem.rulesVersion }
  const [position, state] = [startOf(hand, deal), startOf(hand, deal)]
  const moves: Move[] = []
  const make = (move: Move): unknown => moves.push(move) && play(state, move)
  /** The cards of the board that the file has dealt so far. The rules deal a street as soon as it is due. */
  let dealt = 0
  /** Those who have had their say on that street. */
  const spoken = new Set<Seat>()

  for (const action of actions) {
    const isBetting = isStreet(state.phase) && dealt === state.board.length
    if (action.verb === 'db') {
      if (state.phase === 'run-out') make({ kind: 'next' })
      if (dealt === state.board.length)
        action.refuse((words) => (isBetting ? words.outOfTurn(`p${state.turn + 1}`) : words.notNow))
      dealt += action.cards.length
      spoken.clear()
    } else if (action.verb === 'dh' || action.verb === 'sm') {
      if (action.verb === 'dh' ? moves.length > 0 : isStreet(state.phase))
        action.refuse((words) => words.notNow)
    } else if (isBetting) {
      make(betOf(state, action as Parameters<typeof betOf>[1], scale))
      spoken.add(action.seat)
    } else {
      // Some rooms ask for a check from a player whom nobody is left to bet against.
      const { status, chips } = state.players[action.seat]
      const isIdleCheck = action.verb === 'cc' && state.phase === 'run-out' && status === 'in' && chips > 0
      if (!isIdleCheck || spoken.has(action.seat)) action.refuse((words) => words.notNow)
      spoken.add(action.seat)
    }
  }

  const { result } = state
  if (dealt < state.board.length || (!result && hand.isFinished)) hand.refuse((words) => words.unfinished)
  const hasMucked = (seat: Seat): boolean =>
    actions.some((each) => each.verb === 'sm' && each.seat === seat && each.isMuck)
  const isUnsettled = (seats: Seat[]): boolean =>
    seats.filter((seat) => !hasMucked(seat)).length > 1 &&
    seats.every((seat) => result?.mucked.includes(seat))
  if (result?.pots.some(({ contenders }) => isUnsettled(contenders)))
    hand.refuse((words) => words.unknownCards)
  return {
    id,
    deal,
    position,
    moves,
    decisions: state.actions.length,
    names,
    known: position.hands.flatMap(({ length }, seat) => (length > 0 ? seat : [])),
    scale,
    stacks: state.players.map(({ chips }) => chips / scale),
  }
}
