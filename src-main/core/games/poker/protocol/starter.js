/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal, explain }) {
  explain(`I hold: ${view.rank}`)
  if (view.phase === 'draw') return { kind: 'draw', cards: oddCards(view) }

  const canRaise = legal.some((move) => move.kind === 'raise')
  if (view.rank === 'high-card') return { kind: view.toCall > 0 ? 'fold' : 'call' }
  return { kind: view.rank !== 'pair' && canRaise ? 'raise' : 'call' }
}

// The cards that are no part of what I hold. With nothing, keep the highest.
/** @param {import('./parlour').View} view */
function oddCards({ hand, rank }) {
  if (rank.includes('straight') || rank.includes('flush')) return []
  return hand.filter((card) => hand.filter((other) => other[0] === card[0]).length === 1).slice(-4)
}
