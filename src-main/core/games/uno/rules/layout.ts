/** Positions written by hand: `R5` is a red 5; `S`, `V` and `+` are skip, reverse and +2; `W` and `W4` are black. */
import { type Card, cardOf, type Colour, colourOf, DECK, removeCard, WILD, WILD_FOUR } from './cards'
import { emptyTable } from './deal'
import { EntryKind, entry } from './record'
import type { UnoOptions } from './switches'
import type { Play, UnoState } from './types'

export const colour = (letter: string): Colour => 'RYGB'.indexOf(letter)

export function cards(text: string): Card[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (word.startsWith('W')) return word === 'W' ? WILD : WILD_FOUR
    return cardOf(colour(word[0]), '0123456789SV+'.indexOf(word[1]))
  })
}

export function play(text: string, named?: string, call = true): Play {
  const laid = cards(text)
  return { kind: 'play', cards: laid, colour: named ? colour(named) : colourOf(laid[laid.length - 1]), call }
}

export function deckWithout(used: readonly Card[]): Card[] {
  const rest = DECK.slice()
  for (const card of used) {
    if (!rest.includes(card)) throw new RangeError(`The deck has no more of card ${card}`)
    removeCard(rest, card)
  }
  return rest
}

export interface Layout {
  hands: string[]
  /** The top card last. */
  discards: string
  named?: string
  /** The next cards to be drawn, in order. */
  pile?: string
}

/** Seat 0 is to move. */
export function laidOut({ hands, discards, named, pile = '' }: Layout, options: UnoOptions): UnoState {
  const state = emptyTable(options, hands.length, 1)
  state.hands = hands.map(cards)
  state.counts = state.hands.map((hand) => hand.length)
  state.discards = cards(discards)
  state.pile = [...deckWithout(cards([...hands, discards, pile].join(' '))), ...cards(pile).reverse()]
  state.top = state.discards[state.discards.length - 1]
  state.colour = named ? colour(named) : colourOf(state.top)
  state.phase = 'turn'
  state.record = [
    ...state.counts.map((count, seat) => entry(EntryKind.Took, seat, count)),
    ...state.discards.map((card) => entry(EntryKind.TurnedUp, 0, card)),
    entry(EntryKind.Named, 0, state.colour),
  ]
  return state
}
