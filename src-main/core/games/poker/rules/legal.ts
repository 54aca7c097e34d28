import type { Card } from '../cards/card'
import { callCost } from '../betting/round'
import { raiseRefusal } from './betting'
import type { Move, View } from './types'

/** Every way to throw cards that leaves one, from none upwards. */
function draws(hand: readonly Card[]): Move[] {
  return Array.from({ length: 2 ** hand.length - 1 }, (_, set) =>
    hand.filter((_, place) => (set >> place) & 1),
  )
    .sort((one, other) => one.length - other.length)
    .map((cards) => ({ kind: 'draw', cards }))
}

export function legalMoves(view: View): Move[] {
  if (view.phase === 'result') return [{ kind: 'next' }]
  if (view.phase === 'draw') return draws(view.hand)
  const moves: Move[] = [{ kind: 'call' }]
  if (!raiseRefusal(view, view.turn)) moves.push({ kind: 'raise' })
  if (callCost(view, view.turn) > 0) moves.push({ kind: 'fold' })
  return moves
}
