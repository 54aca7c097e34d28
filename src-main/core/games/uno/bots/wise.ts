/** PLUS_4's Viisas: scores each candidate by a fixed table and takes the first of the best. */
import type { Bot } from '../../../game'
import { BLACK, colourOf, colourTrait, countOfColour, isBlack, symbolOf, symbolTrait } from '../cards'
import { canChallenge } from '../legal'
import { nextMover, penaltyOf, seatAfter } from '../turn-order'
import type { Uno, UnoView } from '../types'
import { type Candidate, candidateAt, listCandidates, toPlay } from './candidates'
import { nameLongestColour, onlyMove } from './routine'

/** With this many cards left, whoever played a +4 more likely than not holds any given colour. */
const SUSPICIOUS_HAND = 5

function urgency(cardsHeld: number): number {
  if (cardsHeld < 2) return 3
  return cardsHeld < 4 ? 1 : 0
}

export function wiseScore(view: UnoView, { lead, count, colour }: Candidate): number {
  const { hand, counts } = view
  const card = hand[lead]
  const kept = hand.length - count
  const next = nextMover(view, card, count)
  const lacksColour = (view.lacks[next] & colourTrait(colour)) !== 0
  let score = -2 * count - urgency(counts[next])

  if (penaltyOf(card, count) > 0) score += urgency(counts[seatAfter(view, view.seat, view.direction)])
  if (kept === 1 || kept === 2) {
    if (countOfColour(hand, BLACK) - (isBlack(card) ? 1 : 0) === kept) score -= 10
  }
  if (isBlack(card)) {
    if (kept >= 3) score -= 1
    if (countOfColour(hand, colour) === 0) score -= 1
    else if (lacksColour) score += 1
    return score
  }

  for (let index = 0; index < hand.length; index++) {
    const isPlayed = count === 1 ? index === lead : symbolOf(hand[index]) === symbolOf(card)
    if (!isPlayed && colourOf(hand[index]) === colour) score += 1
  }
  if (colour !== view.colour && !isBlack(view.top)) score += 1
  if (lacksColour) score += 2
  if ((view.lacks[next] & symbolTrait(symbolOf(card))) !== 0) score += 2
  return score
}

function firstBest(view: UnoView, choices: number): Candidate {
  let best = candidateAt(0)
  let bestScore = -Infinity
  for (let index = 0; index < choices; index++) {
    const choice = candidateAt(index)
    const score = wiseScore(view, choice)
    if (score > bestScore) {
      best = choice
      bestScore = score
    }
  }
  return best
}

export const wise: Bot<Uno> = (view, _random, explain) => {
  const choices = listCandidates(view)
  if (choices > 0) {
    const best = choices === 1 ? candidateAt(0) : firstBest(view, choices)
    explain?.((say) => say.games.uno.why.highestScore(wiseScore(view, best), choices))
    return toPlay(view.hand, best)
  }
  if (view.phase === 'naming') return nameLongestColour(view, explain)
  if (canChallenge(view) && view.counts[view.attacker] >= SUSPICIOUS_HAND) {
    explain?.((say) => say.games.uno.why.suspicious)
    return { kind: 'challenge' }
  }
  return onlyMove(view, explain)
}
