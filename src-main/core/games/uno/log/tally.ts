/** A game's statistics are counts of its log lines, so a simulation and its log always agree. */
import type { Measurement } from '../../../lab/experiment'
import { type Card, colourOf, isBlack, symbolOf } from '../cards'
import type { UnoEvent } from '../types'
import { type Line, lineOf } from './line'

export const SHARES = ['sameColour', 'sameSymbol', 'black', 'namedColour', 'couldNotPlay'] as const
export type Share = (typeof SHARES)[number]

type Figures = Record<Share | 'dealt' | 'lines' | 'unos', number>

function noFigures(): Figures {
  return {
    dealt: 0,
    lines: 0,
    unos: 0,
    sameColour: 0,
    sameSymbol: 0,
    black: 0,
    namedColour: 0,
    couldNotPlay: 0,
  }
}

function count(own: Figures, { kind, cards, drawn }: Line, top: Card): void {
  own.lines++
  if (kind === 'JAK') own.dealt++
  if (kind === 'UNO') own.unos++
  if (drawn > 0 || kind === 'OHI') own.couldNotPlay++
  else if (cards.length === 0) return
  else if (isBlack(cards[0])) own.black++
  else if (isBlack(top)) own.namedColour++
  else {
    if (colourOf(cards[0]) === colourOf(top)) own.sameColour++
    if (symbolOf(cards[0]) === symbolOf(top)) own.sameSymbol++
  }
}

/** Measures one game from the events of its deal and of its moves. */
export function measureGame(opening: readonly UnoEvent[], rest: readonly UnoEvent[]): Measurement {
  const figures: Figures[] = []
  let turns = 0
  let top: Card = 0
  for (const events of [opening, rest]) {
    for (const event of events) {
      const line = lineOf(event)
      if (!line) continue
      while (figures.length <= line.seat) figures.push(noFigures())
      count(figures[line.seat], line, top)
      if (line.cards.length > 0) top = line.cards[line.cards.length - 1]
      turns++
    }
  }
  const last = rest.at(-1)
  return last?.type === 'won'
    ? { turns, winners: [last.seat], placings: last.placings, figures }
    : { turns, unfinished: true, winners: [], figures }
}
