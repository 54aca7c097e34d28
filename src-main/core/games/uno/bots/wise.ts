/** PLUS_4's Viisas: scores each candidate by a fixed table and takes the first of the best. */
import type { Computer } from '@core/contract/computer'
import type { Seat } from '@core/contract/seats'
import type { Phrase } from '@core/contract/words'
import { unoWords } from '../messages'
import {
  BLACK,
  type Card,
  type Colour,
  colourTrait,
  isBlack,
  symbolOf,
  symbolTrait,
  type Traits,
} from '../rules/cards'
import { canChallenge } from '../rules/legal'
import { movesHands } from '../rules/seven-zero'
import { nextMover, penaltyOf, seatAfter, isOnSameSide } from '../rules/turn-order'
import type { Play, Uno, UnoView } from '../rules/types'
import { colourAfter, gather, toPlay, waysToLead } from './candidates'
import { type Explain, nameLongestColour, onlyMove, handReceived } from './routine'
import { type ColourCounts, countIn, heldOfColour, placeOfLead, sizeOfPlay, survey } from './survey'

/** With this many cards left, whoever played a +4 more likely than not holds any given colour. */
const SUSPICIOUS_HAND = 5

function urgency(cardsHeld: number): number {
  if (cardsHeld < 2) return 3
  return cardsHeld < 4 ? 1 : 0
}

/** The part of a score that all ways of a lead share. */
function scoreOfLead(view: UnoView, card: Card, next: Seat): number {
  const { hand, counts } = view
  const count = sizeOfPlay(card)
  const kept = hand.length - count
  // The nearer a partner is to going out, the better it is to hand them the turn.
  const isPartner = view.options.partners && next !== view.seat && isOnSameSide(view, next, view.seat)
  let score = -2 * count + (isPartner ? urgency(counts[next]) : -urgency(counts[next]))
  if (kept > 0 && movesHands(view, card)) score += 2 * (kept - counts[handReceived(view, card)])
  if (penaltyOf(card, count) > 0) score += urgency(counts[seatAfter(view, view.seat, view.direction)])
  if (heldOfColour(BLACK) - Number(isBlack(card)) === kept && (kept === 1 || kept === 2)) score -= 10
  if (isBlack(card)) return kept >= 3 ? score - 1 : score
  return (view.lacks[next] & symbolTrait(symbolOf(card))) === 0 ? score : score + 2
}

function scoreOfColour(view: UnoView, card: Card, colour: Colour, laid: ColourCounts, lacks: Traits): number {
  const kept = heldOfColour(colour) - countIn(laid, colour)
  const isLacked = Number((lacks & colourTrait(colour)) !== 0)
  if (isBlack(card)) return kept === 0 ? -1 : isLacked
  const isChange = isBlack(view.top) ? 0 : Number(colour !== view.colour)
  return kept + isChange + 2 * isLacked
}

function highestScore(score: number, choices: number): Phrase {
  return (t) => unoWords(t).why.highestScore(score, choices)
}

/** Of the surveyed hand. `note` hears the score of every candidate, in order. */
export function firstBest(
  view: UnoView,
  leads: number,
  explain?: Explain,
  note?: (score: number) => void,
): Play {
  const { hand } = view
  let bestScore = -Infinity
  let bestLead = 0
  let bestWay = 0
  let choices = 0
  for (let index = 0; index < leads; index++) {
    const lead = placeOfLead(index)
    const card = hand[lead]
    const next = nextMover(view, card, sizeOfPlay(card))
    const shared = scoreOfLead(view, card, next)
    const laid = gather(hand, lead)
    const ways = waysToLead(card)
    choices += ways
    for (let way = 0; way < ways; way++) {
      const score = shared + scoreOfColour(view, card, colourAfter(card, way), laid, view.lacks[next])
      note?.(score)
      if (score <= bestScore) continue
      bestScore = score
      bestLead = lead
      bestWay = way
    }
  }
  explain?.(highestScore(bestScore, choices))
  return toPlay(hand, bestLead, bestWay)
}

export const wise: Computer<Uno> = (view, _random, explain) => {
  const leads = survey(view)
  const isForced = leads === 1 && waysToLead(view.hand[placeOfLead(0)]) === 1
  if (isForced && !explain) return toPlay(view.hand, placeOfLead(0), 0)
  if (leads > 0) return firstBest(view, leads, explain)
  if (view.phase === 'naming') return nameLongestColour(view, explain)
  if (canChallenge(view) && view.counts[view.attacker] >= SUSPICIOUS_HAND) {
    explain?.((t) => unoWords(t).why.suspicious)
    return { kind: 'challenge' }
  }
  return onlyMove(view, explain)
}
