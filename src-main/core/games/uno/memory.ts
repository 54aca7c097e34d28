/**
 * What an attentive player remembers: the discards, and what each hidden card is probably not.
 * Someone who draws had nothing that fits, and someone who may lay several cards of a symbol has
 * usually laid them all. These are presumptions, as a player is free to mislead.
 */
import {
  BLACK,
  type Card,
  type Colour,
  colourOf,
  colourTrait,
  isBlack,
  removeAt,
  symbolOf,
  symbolTrait,
  type Traits,
  traitsOf,
} from './cards'
import { Deed, readRecord } from './record'
import type { Table } from './types'

export interface Memory {
  /** Oldest first. */
  discards: Card[]
  /** By seat, an entry for each card held, oldest first: the traits that it seems not to have. */
  clues: Traits[][]
  /** The colour before the last play, by which a +4 is judged. */
  previousColour: Colour
}

function ruleOut(clues: Traits[], traits: Traits): void {
  for (let index = 0; index < clues.length; index++) clues[index] |= traits
}

function addUnknown(clues: Traits[], count: number): void {
  for (let added = 0; added < count; added++) clues.push(0)
}

/** Drops the oldest clue that `card` could be. It is the most telling, so no more is claimed than is known. */
function dropClue(clues: Traits[], card: Card): void {
  let index = 0
  while (index < clues.length - 1 && (clues[index] & traitsOf(card)) !== 0) index++
  removeAt(clues, index)
}

export function recall({ record, counts, options }: Table): Memory {
  const clues = counts.map((): Traits[] => [])
  let discards: Card[] = []
  let colour = BLACK
  let previousColour = BLACK

  function ruleOutWhatFits(held: Traits[]): void {
    const top = discards[discards.length - 1]
    const black = held.length > 1 || options.blackLast ? colourTrait(BLACK) : 0
    ruleOut(held, colourTrait(colour) | black | (isBlack(top) ? 0 : symbolTrait(symbolOf(top))))
  }

  let lastToLay = -1
  function finishPlay(): void {
    const top = discards[discards.length - 1]
    if (options.multiCard && !isBlack(top)) ruleOut(clues[lastToLay], symbolTrait(symbolOf(top)))
    lastToLay = -1
  }

  readRecord(record, (deed, seat, detail) => {
    const continuesPlay = deed === Deed.Laid && seat === lastToLay && symbolOf(detail) === symbolOf(discards[discards.length - 1])
    if (lastToLay >= 0 && !continuesPlay) finishPlay()
    switch (deed) {
      case Deed.Took:
        return addUnknown(clues[seat], detail)
      case Deed.Drew:
        addUnknown(clues[seat], detail - 1)
        ruleOutWhatFits(clues[seat])
        return addUnknown(clues[seat], 1)
      case Deed.Passed:
        return ruleOutWhatFits(clues[seat])
      case Deed.Laid:
        dropClue(clues[seat], detail)
        lastToLay = seat
        break
      case Deed.TurnedUp:
        break
      case Deed.Named:
        colour = detail
        return
      case Deed.Reshuffled:
        discards = discards.slice(-1)
        return
    }
    discards.push(detail)
    previousColour = colour
    colour = colourOf(detail)
  })
  if (lastToLay >= 0) finishPlay()
  return { discards, clues, previousColour }
}
