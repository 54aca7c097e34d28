/**
 * The table's memory of what each hidden card is probably not, kept from public events alone.
 * Someone who draws had nothing that fits, and someone who may lay several cards of a symbol has
 * usually laid them all. These are presumptions: a player is free to mislead.
 */
import { type Card, type CardSymbol, type Colour, colourOf, removeAt, symbolOf } from './cards'

/** A set of colours and symbols, a bit each. */
export type Traits = number

export function colourTrait(colour: Colour): Traits {
  return 1 << (16 + colour)
}

export function symbolTrait(symbol: CardSymbol): Traits {
  return 1 << symbol
}

export function traitsOf(card: Card): Traits {
  return colourTrait(colourOf(card)) | symbolTrait(symbolOf(card))
}

/** Notes that the oldest `count` cards have none of `traits`. */
export function ruleOut(clues: Traits[], traits: Traits, count: number): void {
  for (let index = 0; index < count; index++) clues[index] |= traits
}

/** Drops the oldest clue that `card` could be. It is the most telling one, so no more is claimed than is known. */
export function dropClue(clues: Traits[], card: Card): void {
  const traits = traitsOf(card)
  let index = 0
  while (index < clues.length - 1 && (clues[index] & traits) !== 0) index++
  removeAt(clues, index)
}
