/** @param {import('./parlour').Turn} turn */
export default function choose({ view, explain }) {
  const [first, second] = view.hand.map((card) => card[0])
  const hasPair = first === second || view.board.some((card) => card[0] === first || card[0] === second)
  const isHigh = view.phase === 'preflop' && 'TJQKA'.includes(first) && 'TJQKA'.includes(second)
  explain(hasPair ? 'I hold a pair' : isHigh ? 'I hold two high cards' : 'I hold nothing')

  if (!hasPair && !isHigh) return { kind: view.toCall > 0 ? 'fold' : 'call' }
  if (view.minRaise === null || view.maxRaise === null || view.toCall > view.bigBlind) return { kind: 'call' }
  return { kind: 'raise', to: Math.min(view.maxRaise, Math.max(view.minRaise, view.pot)) }
}
