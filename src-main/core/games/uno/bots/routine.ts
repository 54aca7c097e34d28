/** What the computer players do alike when they have no play to choose. */
import type { Phrase } from '../../../game'
import { type Card, type Colour, colourOf, COLOURS } from '../cards'
import type { UnoMove, UnoView } from '../types'

export type Explain = (reason: Phrase) => void

export function countOfColour(hand: readonly Card[], colour: Colour): number {
  let count = 0
  for (const card of hand) if (colourOf(card) === colour) count++
  return count
}

export function nameLongestColour({ hand }: UnoView, explain?: Explain): UnoMove {
  const counts = COLOURS.map((colour) => countOfColour(hand, colour))
  explain?.((say) => say.games.uno.why.longestColour)
  return { kind: 'name', colour: counts.indexOf(Math.max(...counts)) }
}

/** Draws, takes a penalty or deals: whichever is left to do. */
export function onlyMove(view: UnoView, explain?: Explain): UnoMove {
  explain?.((say) => say.games.uno.why.nothingToPlay)
  return { kind: view.phase === 'between' ? 'deal' : 'draw' }
}
