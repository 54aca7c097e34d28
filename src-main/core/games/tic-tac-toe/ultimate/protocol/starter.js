const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'].map((line) => [...line].map(Number))

/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal, random, explain }) {
  const winning = legal.find(({ board, cell }) => completesLine(view.cells[board - 1], view.seat, cell))
  explain(winning ? 'This wins a board' : 'Any cell will do')
  return winning ?? legal[Math.floor(random() * legal.length)]
}

/** @param {(number | null)[]} cells @param {number} seat @param {number} cell */
function completesLine(cells, seat, cell) {
  return LINES.some((line) => line.every((other) => other === cell || cells[other - 1] === seat))
}
