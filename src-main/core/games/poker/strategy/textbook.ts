/** The draws that any book on the game teaches. */
import { ACE, rankOf, suitOf, type Card } from '../cards/card'
import { evaluate } from '../model/evaluators'
import { HandRank } from '../model/hand-rank'

/** Keeps a pair or better, or else the highest card. */
export function spareCards(hand: readonly Card[]): Card[] {
  const { kickers } = evaluate(hand)
  return hand.filter((card) => kickers.includes(rankOf(card)))
}

function isFourFlush(cards: readonly Card[]): boolean {
  return cards.every((card) => suitOf(card) === suitOf(cards[0]))
}

/** Four different ranks in a row, with room at both ends. */
function isOpenStraight(cards: readonly Card[]): boolean {
  const ranks = cards.map(rankOf)
  const top = Math.max(...ranks)
  return top < ACE && top - Math.min(...ranks) === 3
}

/** With no pair, the one card that spoils a flush or an open-ended straight. */
export function oddCardOut(hand: readonly Card[]): Card | undefined {
  if (evaluate(hand).rank !== HandRank.HIGH_CARD) return undefined
  const leaves = (test: (cards: Card[]) => boolean): Card | undefined =>
    hand.find((odd) => test(hand.filter((card) => card !== odd)))
  return leaves(isFourFlush) ?? leaves(isOpenStraight)
}

export function textbookThrow(hand: readonly Card[]): Card[] {
  const odd = oddCardOut(hand)
  return odd === undefined ? spareCards(hand) : [odd]
}
