/**
 * The duel's challenger: a plain alpha-beta search, four steps of both snakes deep, over Voronoi areas in which tails
 * free their cells in time. It shares only the rules with Expert.
 */
import type { Computer } from '@core/contract/computer'
import { isBlocked, roundAfterOwn, waysOf, type Round } from '@core/games/snake/duel/round'
import type { Duel } from '@core/games/snake/duel/rules'
import { DIRECTIONS, neighbour, WALL, type Direction, type Grid } from '@core/games/snake/rules/grid'

const DEPTH = 4
const WIN = 1e9
/** In segments. */
const DRAW = -5
const FRUIT_IN_REACH = 0.8
const NOBODYS = 2

/** `segment` is what one is worth, as a share of the board's cells. */
export function challenger(grid: Grid, segment: number): Computer<Duel> {
  const area = grid.width * grid.height
  const neighbours = Int16Array.from({ length: 4 * area }, (_, at) =>
    neighbour(grid, at >> 2, DIRECTIONS[at & 3]),
  )
  const [freeAt, reachedAt, owners, queue] = [0, 1, 2, 3].map(() => new Int16Array(area + 2))
  const perStep = 1 / (grid.width + grid.height)

  /** In segments. `late` is what the steps before a meal have taken from it. */
  function evaluate({ bodies, fruit }: Round, seat: number, late: number): number {
    freeAt.fill(0)
    owners.fill(-1)
    const order = bodies[0].length >= bodies[1].length ? [0, 1] : [1, 0]
    order.forEach((each, at) => {
      bodies[each].forEach((cell, place, { length }) => (freeAt[cell] = length - place))
      queue[at] = bodies[each][0]
      owners[queue[at]] = each
      reachedAt[queue[at]] = 0
    })
    const lead = bodies[seat].length - bodies[1 - seat].length
    const cells = [0, 0, 0]
    for (let next = 0, end = 2; next < end; next++) {
      const [from, owner] = [queue[next], owners[queue[next]]]
      const time = reachedAt[from] + 1
      cells[owner]++
      for (let side = 0; side < 4; side++) {
        const cell = neighbours[4 * from + side]
        if (cell === WALL || freeAt[cell] > time) continue
        if (owners[cell] < 0) {
          owners[cell] = owner
          reachedAt[cell] = time
          queue[end++] = cell
        } else if (lead === 0 && reachedAt[cell] === time && owners[cell] !== owner) owners[cell] = NOBODYS
      }
    }
    const side = fruit === null ? 0 : Number(owners[fruit] === seat) - Number(owners[fruit] === 1 - seat)
    const promise = fruit === null ? 0 : side * FRUIT_IN_REACH * (1 - perStep * (DEPTH + reachedAt[fruit]))
    return (cells[seat] - cells[1 - seat]) / (segment * area) + lead + promise - late
  }

  function valueOfWay(
    round: Round,
    seat: number,
    way: Direction,
    step: number,
    late: number,
    alpha: number,
    beta: number,
  ): number {
    let worst = Infinity
    for (const answer of waysOf(round, 1 - seat)) {
      const next = roundAfterOwn(round, seat, way, answer)
      const meal =
        next.fruit === round.fruit ? late : (next.bodies[seat][0] === round.fruit ? 1 : -1) * step * perStep
      worst = Math.min(worst, valueOf(next, seat, step, meal, alpha, Math.min(beta, worst)))
      if (worst <= alpha) break
    }
    return worst
  }

  function valueOf(
    round: Round,
    seat: number,
    step: number,
    late: number,
    alpha: number,
    beta: number,
  ): number {
    if (round.ending)
      return round.ending.winner === null ? DRAW : (round.ending.winner === seat ? 1 : -1) * (WIN - step)
    if (step === DEPTH) return evaluate(round, seat, late)
    let best = step + 1 - WIN
    for (const way of waysOf(round, seat)) {
      if (!isBlocked(round, seat, way))
        best = Math.max(best, valueOfWay(round, seat, way, step + 1, late, Math.max(alpha, best), beta))
      if (best >= beta) break
    }
    return best
  }

  return ({ round, seat }, random) => {
    const ways = random.shuffle(waysOf(round, seat))
    let best = { way: ways[0], value: -Infinity }
    for (const way of ways.filter((each) => !isBlocked(round, seat, each))) {
      const value = valueOfWay(round, seat, way, 1, 0, best.value, Infinity)
      if (value > best.value) best = { way, value }
    }
    return best.way
  }
}
