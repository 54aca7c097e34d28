import { expect } from 'vitest'
import type { Random } from '@core/contract/random'
import { dealFrom, emptyTable } from '../rules/deal'
import { cards, deckWithout, laidOut, type Layout } from '../rules/layout'
import { uno } from '../rules'
import { AT_THE_TABLE, HOUSE, type UnoOptions } from '../rules/switches'
import type { UnoEvent, UnoMove, UnoState } from '../rules/types'

export { cards, colour, play } from '../rules/layout'

/** Seat 0 is to move, under the House rules unless others are given. */
export function position({ rules, ...layout }: Layout & { rules?: Partial<UnoOptions> }): UnoState {
  return laidOut(layout, { ...HOUSE, ...AT_THE_TABLE, ...rules })
}

/** A fresh deal in which these cards are the first to be turned up. */
export function dealShowing(turned: string, seats: number, rules: Partial<UnoOptions>): UnoState {
  const deck = deckWithout(cards(turned))
  deck.splice(-7 * seats, 0, ...cards(turned).reverse())
  const state = emptyTable({ ...HOUSE, ...AT_THE_TABLE, ...rules }, seats, 1)
  dealFrom(state, deck, state.opening)
  return state
}

/** Makes moves that must be legal, and gives their events. */
export function make(state: UnoState, ...moves: UnoMove[]): UnoEvent[] {
  return moves.flatMap((move) => {
    expect(uno.check(state, move)).toBeUndefined()
    return uno.play(state, move)
  })
}

export function randomOptions(random: Random, seatCount = 2): UnoOptions {
  const flip = () => random.below(2) === 0
  return {
    multiCard: flip(),
    drawLimit: random.pick([0, 1, 2, 3, 10]),
    mustPlay: flip(),
    stacking: flip(),
    challenge: flip(),
    blackLast: flip(),
    reverseSkips: flip(),
    callUno: flip(),
    firstCard: random.pick(['dealer', 'standard']),
    finish: random.pick(['first', 'one-left', 'everyone']),
    match: random.below(6) === 0 ? 'to-500' : 'one-game',
    soloEnding: flip(),
    sevenZero: flip(),
    jumpIn: flip(),
    mixedStacking: flip(),
    catching: flip(),
    partners: seatCount === 4 && flip(),
    handSize: 3 + random.below(8),
    target: 100 + random.below(200),
  }
}
