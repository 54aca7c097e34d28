/** PLUS_4's Viisas: scores each candidate by a fixed table and takes the first of the best. */
import type { Bot } from '../../../game'
import { BLACK, colourOf, isBlack, symbolOf } from '../cards'
import { colourTrait, symbolTrait } from '../clues'
import { canChallenge, topCard } from '../legal'
import { nextMover, penaltyOf, seatAfter } from '../turn-order'
import type { Uno, UnoView } from '../types'
import { type Candidate, candidates, toPlay } from './candidates'
import { countOfColour, nameLongestColour, onlyMove } from './routine'

/** With this many cards left, whoever played a +4 more likely than not holds any given colour. */
const SUSPICIOUS_HAND = 5

function urgency(cardsHeld: number): number {
  if (cardsHeld < 2) return 3
  return cardsHeld < 4 ? 1 : 0
}

export function wiseScore(view: UnoView, { lead, count, colour }: Candidate): number {
  const { hand, clues } = view
  const card = hand[lead]
  const kept = hand.length - count
  const next = nextMover(view, card, count)
  const lacksColour = (view.lacks[next] & colourTrait(colour)) !== 0
  let score = -2 * count - urgency(clues[next].length)

  if (penaltyOf(card, count) > 0) score += urgency(clues[seatAfter(view, view.seat, view.direction)].length)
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
  if (colour !== view.colour && !isBlack(topCard(view))) score += 1
  if (lacksColour) score += 2
  if ((view.lacks[next] & symbolTrait(symbolOf(card))) !== 0) score += 2
  return score
}

function firstBest(view: UnoView, choices: readonly Candidate[]): Candidate {
  let best = choices[0]
  let bestScore = -Infinity
  for (const choice of choices) {
    const score = wiseScore(view, choice)
    if (score > bestScore) {
      best = choice
      bestScore = score
    }
  }
  return best
}

export const wise: Bot<Uno> = (view, _random, explain) => {
  const choices = candidates(view)
  if (choices.length > 0) {
    const best = choices.length === 1 ? choices[0] : firstBest(view, choices)
    explain?.((say) => say.games.uno.why.highestScore(wiseScore(view, best), choices.length))
    return toPlay(view.hand, best)
  }
  if (view.phase === 'naming') return nameLongestColour(view, explain)
  if (canChallenge(view) && view.clues[view.attacker].length >= SUSPICIOUS_HAND) {
    explain?.((say) => say.games.uno.why.suspicious)
    return { kind: 'challenge' }
  }
  return onlyMove(view, explain)
}
