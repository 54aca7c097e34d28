import type { Computer } from '@core/contract/computer'
import type { Phrase } from '@core/contract/words'
import type { Card } from '../cards/card'
import { pokerWords } from '../messages'
import type { Wager } from '../betting/types'
import type { Move, Poker, View } from '../rules/types'

interface Tactics {
  wager(view: View): { wager: Wager; why: Phrase }
  draw(view: View): { thrown: Card[]; why: Phrase }
}

export function dealOn(explain?: (reason: Phrase) => void): Move {
  explain?.((t) => pokerWords(t).why.dealsOn)
  return { kind: 'next' }
}

/** A computer player that goes by rules is a way to bet and a way to draw. */
export function botFrom(tactics: Tactics): Computer<Poker> {
  return (view, _, explain) => {
    if (view.phase === 'result') return dealOn(explain)
    if (view.phase === 'draw') {
      const { thrown, why } = tactics.draw(view)
      explain?.(why)
      return { kind: 'draw', cards: thrown }
    }
    const { wager, why } = tactics.wager(view)
    explain?.(why)
    return { kind: wager }
  }
}
