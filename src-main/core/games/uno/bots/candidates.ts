/** The plays that Dumb and Wise choose among: a legal lead with all the other cards of its symbol. */
import {
  type Card,
  type Colour,
  colourOf,
  COLOURS,
  DECK,
  isBlack,
  symbolOf,
  symbolTrait,
  traitsOf,
} from '../cards'
import { firstLead, mayPlaySeveral, wantedTraits } from '../legal'
import { singlePlay } from '../plays'
import type { Play, UnoView } from '../types'

export interface Candidate {
  /** Places in the hand. They are the same for a single card. */
  lead: number
  top: number
  count: number
  colour: Colour
}

/** One list is refilled for every move: making a new one took a third of a simulation's time. */
const list: Candidate[] = []
let listed = 0

function add(lead: number, top: number, count: number, colour: Colour): void {
  if (listed === list.length) list.push({ lead, top, count, colour })
  const candidate = list[listed++]
  candidate.lead = lead
  candidate.top = top
  candidate.count = count
  candidate.colour = colour
}

/** The places in the hand of the cards that fit. */
const fitting = new Uint8Array(DECK.length + 1)

function addWithOthers(hand: readonly Card[], lead: number): void {
  const first = listed
  for (let top = 0; top < hand.length; top++) {
    if (symbolOf(hand[top]) === symbolOf(hand[lead]) && top !== lead) add(lead, top, 0, colourOf(hand[top]))
  }
  for (let index = first; index < listed; index++) list[index].count = listed - first + 1
}

/**
 * Lists the candidates for `candidateAt`, until the next call, and says how many there are. They go by
 * lead card, then top card, in hand order, then by colour. Identical cards count separately.
 */
export function listCandidates(view: UnoView): number {
  const { hand } = view
  const wanted = wantedTraits(view, hand.length)
  let fits = 0
  let seen = 0
  let repeated = 0
  // Without a branch: whether a card fits is just what a processor cannot predict.
  for (let index = firstLead(view, hand.length); index < hand.length; index++) {
    const traits = traitsOf(hand[index])
    repeated |= seen & traits
    seen |= traits
    fitting[fits] = index
    fits += -(traits & wanted) >>> 31
  }
  if (!mayPlaySeveral(view)) repeated = 0
  listed = 0
  for (let fit = 0; fit < fits; fit++) {
    const lead = fitting[fit]
    const card = hand[lead]
    if (isBlack(card)) for (let colour = 0; colour < COLOURS.length; colour++) add(lead, lead, 1, colour)
    else if ((symbolTrait(symbolOf(card)) & repeated) !== 0) addWithOthers(hand, lead)
    else add(lead, lead, 1, colourOf(card))
  }
  return listed
}

export function candidateAt(index: number): Readonly<Candidate> {
  return list[index]
}

export function toPlay(hand: readonly Card[], { lead, top, count, colour }: Candidate): Play {
  if (count === 1) return singlePlay(hand[lead], colour)
  const cards = [hand[lead], hand[top]]
  for (let index = 0; cards.length < count; index++) {
    const isMiddle = index !== lead && index !== top && symbolOf(hand[index]) === symbolOf(hand[lead])
    if (isMiddle) cards.splice(-1, 0, hand[index])
  }
  return { kind: 'play', cards, colour, call: true }
}
