import type { Bot, Phrase } from '../../../game'
import type { Random } from '../../../random'
import type { Card } from '../cards/card'
import type { Poker, View, Wager } from '../types'

interface Tactics {
  wager(view: View, random: Random): { wager: Wager; why: Phrase }
  draw(view: View): { thrown: Card[]; why: Phrase }
}

/** A computer player is a way to bet and a way to draw. */
export function botFrom(tactics: Tactics): Bot<Poker> {
  return (view, random, explain) => {
    if (view.phase === 'result') {
      explain?.((say) => say.games.poker.why.dealsOn)
      return { kind: 'next' }
    }
    if (view.phase === 'draw') {
      const { thrown, why } = tactics.draw(view)
      explain?.(why)
      return { kind: 'draw', cards: thrown }
    }
    const { wager, why } = tactics.wager(view, random)
    explain?.(why)
    return { kind: wager }
  }
}
