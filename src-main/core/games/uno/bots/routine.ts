/** What the computer players do alike when they have no play to choose. */
import type { Phrase } from '../../../game'
import { longestColour } from '../cards'
import type { UnoMove, UnoView } from '../types'

export type Explain = (reason: Phrase) => void

const DRAW: UnoMove = { kind: 'draw' }

export function nameLongestColour({ hand }: UnoView, explain?: Explain): UnoMove {
  explain?.((say) => say.games.uno.why.longestColour)
  return { kind: 'name', colour: longestColour(hand) }
}

/** Draws, takes a penalty or deals: whichever is left to do. */
export function onlyMove(view: UnoView, explain?: Explain): UnoMove {
  explain?.((say) => say.games.uno.why.nothingToPlay)
  return view.phase === 'between' ? { kind: 'deal' } : DRAW
}
