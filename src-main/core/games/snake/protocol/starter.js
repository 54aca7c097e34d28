const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal }) {
  // Head for the fruit, by a step that is no crash.
  return legal.toSorted((one, other) => cost(one, view) - cost(other, view))[0]
}

/** @param {import('./parlour').Move} move @param {import('./parlour').View} view */
function cost(move, { body, fruit, width, height, walls }) {
  const x = body[0].x + STEPS[move][0]
  const y = body[0].y + STEPS[move][1]
  const hitsEdge = x < 0 || y < 0 || x >= width || y >= height
  const hitsOther = [...walls, ...body.slice(0, -1)].some((part) => part.x === x && part.y === y)
  return hitsEdge || hitsOther ? 1000 : Math.abs(fruit.x - x) + Math.abs(fruit.y - y)
}
