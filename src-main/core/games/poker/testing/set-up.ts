/** Positions for tests, written as people would write them. */
import { expect } from 'vitest'
import { startGame } from '@core/testing/start'
import { allCards, without } from '../cards/card'
import { parseCard } from '../cards/card-text'
import { playNext } from '../rules/flow'
import { PokerHand } from '../model/poker-hand'
import { poker } from '../rules'
import type { Wager } from '../betting/types'
import type { Move, PokerOptions, State } from '../rules/types'

export function cards(text: string) {
  return text === '' ? [] : text.split(' ').map((word) => parseCard(word) ?? expect.fail(`bad card ${word}`))
}

export function hand(text: string) {
  return new PokerHand(cards(text))
}

/** Best first, with no card in common. */
export const LADDER = ['AS AH AD KS KH', 'QS QH QD 2C 3C', 'JS JH 9D 9C 4C', 'TS TH 8D 5C 2D']

interface Position extends Partial<PokerOptions> {
  held: string[]
  chips?: number[]
  /** The last seat, unless given. */
  button?: number
  handNumber?: number
  /** A person and then Experts, unless given. */
  seats?: string[]
  rulesVersion?: number
}

/** The start of a hand, with the blinds posted. */
export function position({
  held,
  chips,
  button = held.length - 1,
  handNumber = 1,
  seats,
  rulesVersion,
  ...options
}: Position) {
  const state = startGame(poker, { ...poker.defaults.options, ...options }, held.length, 1)
  state.seats = seats ?? state.seats
  state.rulesVersion = rulesVersion ?? state.rulesVersion
  state.players.forEach((player, seat) => {
    Object.assign(player, { chips: chips?.[seat] ?? player.chips + player.paid, bet: 0, paid: 0 })
  })
  state.button = (button + held.length - 1) % held.length
  state.handNumber = handNumber - 1
  playNext(state)
  state.table.hands = state.dealtIn.map((seat) => cards(held[seat]))
  state.dealt = state.dealtIn.map((seat) => cards(held[seat]))
  state.table.deck = without(allCards(), state.dealt.flat())
  return state
}

/** Plays moves such as `call raise fold pat next`, all of which must be legal. */
export function play(state: State, ...script: (string | Move)[]) {
  const moves = script.flatMap((part): Move[] =>
    typeof part === 'string'
      ? part
          .split(' ')
          .map((word) => (word === 'pat' ? { kind: 'draw', cards: [] } : { kind: word as Wager }))
      : [part],
  )
  return moves.flatMap((move) => {
    expect(poker.check(state, move), JSON.stringify(move)).toBeUndefined()
    return poker.play(state, move)
  })
}

export function turnView(state: State) {
  return poker.view(state, state.turn)
}
