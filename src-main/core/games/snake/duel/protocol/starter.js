const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

/** @param {import('./parlour').Turn} turn */
export default function choose({ view, legal }) {
  // Head for the fruit, by a step that is no crash, and keep clear of a head that would win a meeting.
  return legal.toSorted((one, other) => cost(one, view) - cost(other, view))[0]
}

/** @param {import('./parlour').Move} move @param {import('./parlour').View} view */
function cost(move, { body, opponent, fruit, width, height }) {
  const x = body[0].x + STEPS[move][0]
  const y = body[0].y + STEPS[move][1]
  /** @param {import('./parlour').Point} point */
  const stepsTo = (point) => Math.abs(point.x - x) + Math.abs(point.y - y)
  const hitsWall = x < 0 || y < 0 || x >= width || y >= height
  if (hitsWall || [...body.slice(0, -1), ...opponent.body].some((part) => stepsTo(part) === 0)) return 1000
  const mayLoseMeeting = stepsTo(opponent.body[0]) === 1 && opponent.body.length >= body.length
  return mayLoseMeeting ? 500 : stepsTo(fruit)
}
