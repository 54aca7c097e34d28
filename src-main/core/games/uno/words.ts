/** Cards and moves in words, for the coach and the table alike. */
import type { Messages } from '../../messages'
import { type Card, colourOf, isBlack, symbolOf, WILD } from './cards'
import type { UnoMove } from './types'

export function cardName(card: Card, say: Messages): string {
  const words = say.games.uno.cards
  if (isBlack(card)) return card === WILD ? words.wild : words.wildFour
  return words.coloured(colourOf(card), symbolOf(card))
}

/** In the order played. */
export function cardNames(cards: readonly Card[], say: Messages): string {
  const names: string[] = []
  for (let index = 0; index < cards.length; index++) {
    const name = cardName(cards[index], say)
    const isPair = cards[index] === cards[index + 1]
    names.push(isPair ? say.games.uno.cards.twice(name) : name)
    if (isPair) index++
  }
  return say.formats.and(names)
}

export function moveName(move: UnoMove, say: Messages): string {
  const words = say.games.uno.moves
  if (move.kind === 'name') return words.name(move.colour)
  if (move.kind !== 'play') return words[move.kind]
  const names = cardNames(move.cards, say)
  return isBlack(move.cards[0]) ? words.black(names, move.colour) : names
}
