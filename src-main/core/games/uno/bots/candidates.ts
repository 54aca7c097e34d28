/** The plays that Dumb and Wise choose among: a legal lead with all the other cards of its symbol. */
import { type Card, type Colour, colourOf, COLOURS, isBlack, symbolOf } from '../cards'
import { leads, mayPlaySeveral } from '../legal'
import type { Play, UnoView } from '../types'

export interface Candidate {
  /** Places in the hand. They are the same for a single card. */
  lead: number
  top: number
  count: number
  colour: Colour
}

function countOfSymbol(hand: readonly Card[], like: Card): number {
  let count = 0
  for (const card of hand) if (symbolOf(card) === symbolOf(like)) count++
  return count
}

/** By lead card, then top card, in hand order, then by colour. Identical cards count separately. */
export function candidates(view: UnoView): Candidate[] {
  const { hand } = view
  const found: Candidate[] = []
  for (const lead of leads(view, hand)) {
    const card = hand[lead]
    if (isBlack(card)) {
      for (const colour of COLOURS) found.push({ lead, top: lead, count: 1, colour })
      continue
    }
    const count = mayPlaySeveral(view) ? countOfSymbol(hand, card) : 1
    if (count === 1) found.push({ lead, top: lead, count, colour: colourOf(card) })
    else {
      for (let top = 0; top < hand.length; top++) {
        if (top === lead || symbolOf(hand[top]) !== symbolOf(card)) continue
        found.push({ lead, top, count, colour: colourOf(hand[top]) })
      }
    }
  }
  return found
}

export function toPlay(hand: readonly Card[], { lead, top, count, colour }: Candidate): Play {
  if (count === 1) return { kind: 'play', cards: [hand[lead]], colour, call: true }
  const cards = [hand[lead]]
  for (let index = 0; index < hand.length; index++) {
    const isMiddle = index !== lead && index !== top && symbolOf(hand[index]) === symbolOf(hand[lead])
    if (isMiddle) cards.push(hand[index])
  }
  cards.push(hand[top])
  return { kind: 'play', cards, colour, call: true }
}
