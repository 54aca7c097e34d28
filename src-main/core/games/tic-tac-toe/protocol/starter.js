const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'].map((line) => [...line].map(Number))

/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal, options, random, explain }) {
  const mine = view.marks[view.seat]
  const staying = options.variant === 'vanishing' ? mine.slice(-2) : mine
  const wantsLine = options.variant !== 'misere'
  const good = legal.filter((cell) => hasLine([...staying, cell]) === wantsLine)
  const choices = good.length > 0 ? good : legal
  explain(`Choosing among ${choices.join(', ')}`)
  return choices[Math.floor(random() * choices.length)]
}

/** @param {number[]} cells */
function hasLine(cells) {
  return LINES.some((line) => line.every((cell) => cells.includes(cell)))
}
