/**
 * Looks some steps ahead. The snakes move at once, and the search takes the gloomy view of that: the other always
 * makes the worst answer, as if it had seen the step. So what it calls safe is safe against anyone.
 */
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { DIRECTIONS, neighbour, OPPOSITE, pointOf, type Cell, type Direction } from '../../rules/grid'
import { isBlocked, rivalOf, ROUND_STEPS, roundAfterOwn, waysOf, type Round } from '../round'
import { type Aim, evaluate } from './evaluate'
import { isDeadEnd } from './pocket'
import { territoryOf } from './territory'

const WIN = 100_000
/** For each step by which a win is nearer. It outweighs any hunger. */
const SOONER = 1000
/** As bad as being two segments behind. */
const DRAW = -200
/** What a step away from the fruit costs: from its own, from the rival's, and by the end of a round if it is not ahead. */
const HUNGER = { own: 12, rival: 4, late: 30 }
/** Only with so few steps left does a snake that is ahead play for time. */
const LAST_STEPS = 80
/** The coach looks so many steps ahead, and further when the heads are within this distance. */
const DEPTH = { far: 2, near: 3, within: 6 }
/** Expert looks at so many positions, and at fewer on a board so large that they would hold up the game. */
const POSITIONS = { far: 400, near: 3000, within: 10, cells: 2_000_000 }
const DEEPEST = 20

export interface Prospect {
  way: Direction
  value: number
}

export const isLost = (value: number): boolean => value < -WIN / 2
export const isWon = (value: number): boolean => value > WIN / 2

/** Alpha-beta. Once it has run out of positions, what it gives means nothing. */
class Search implements Aim {
  readonly isGuarding: boolean
  /** By step looked ahead, seat and head: the way that was last best there, which is tried first. */
  private readonly lastBest: Uint8Array

  constructor(
    round: Round,
    readonly seat: Seat,
    private positions = Infinity,
  ) {
    this.lastBest = new Uint8Array(round.width * round.height * DEEPEST * 2)
    this.isGuarding = isGuarding(round, seat)
  }

  get isSpent(): boolean {
    return this.positions < 0
  }

  valueOfWay(
    round: Round,
    way: Direction,
    depth: number,
    floor = -Infinity,
    ceiling = Infinity,
    taken = 0,
    ate = 0,
  ): number {
    const { seat } = this
    const rival = rivalOf(seat)
    const key = (round.bodies[rival][0] * DEEPEST + taken) * 2 + rival
    const first = this.lastBest[key]
    let [worst, worstAt] = [Infinity, first]
    // A longer snake can run at the other's head, which for anyone else is a plain crash.
    for (let at = first; at < first + 4 && worst > floor && !this.isSpent; at++) {
      const answer = DIRECTIONS[at & 3]
      if (answer === OPPOSITE[round.headings[rival]]) continue
      const next = roundAfterOwn(round, seat, way, answer)
      const eaten =
        next.fruit === round.fruit ? ate : (next.bodies[seat][0] === round.fruit ? 1 : -1) * (taken + 1)
      const value = this.valueOf(next, depth - 1, floor, Math.min(ceiling, worst), taken + 1, eaten)
      if (value < worst) [worst, worstAt] = [value, at & 3]
    }
    this.lastBest[key] = worstAt
    return worst
  }

  private valueOf(
    round: Round,
    depth: number,
    floor: number,
    ceiling: number,
    taken: number,
    ate: number,
  ): number {
    const { seat } = this
    const { ending } = round
    // A win is better soon, and a loss late.
    if (ending)
      return ending.winner === null ? DRAW : (ending.winner === seat ? 1 : -1) * (WIN + SOONER * depth)
    this.positions--
    if (depth === 0) return evaluate(round, this, taken, ate)
    const key = (round.bodies[seat][0] * DEEPEST + taken) * 2 + seat
    const first = this.lastBest[key]
    let [best, bestAt] = [-Infinity, first]
    for (let at = first; at < first + 4 && best < ceiling && !this.isSpent; at++) {
      const way = DIRECTIONS[at & 3]
      if (way === OPPOSITE[round.headings[seat]] || isBlocked(round, seat, way)) continue
      const value = this.valueOfWay(round, way, depth, Math.max(floor, best), ceiling, taken, ate)
      if (value > best) [best, bestAt] = [value, at & 3]
    }
    this.lastBest[key] = bestAt
    // With no way open, it may still draw, if the other has none either.
    return best > -Infinity
      ? best
      : this.valueOfWay(round, round.headings[seat], depth, floor, ceiling, taken, ate)
  }
}

function distance(round: Round, from: Cell, to: Cell): number {
  const [one, other] = [pointOf(round, from), pointOf(round, to)]
  const apart = (by: number, side: number): number =>
    Math.min(Math.abs(by), round.wrap ? side - Math.abs(by) : side)
  return apart(one.x - other.x, round.width) + apart(one.y - other.y, round.height)
}

const headsApart = (round: Round): number => distance(round, round.bodies[0][0], round.bodies[1][0])

const isAhead = ({ bodies }: Round, seat: Seat): boolean => bodies[seat].length > bodies[rivalOf(seat)].length

const isGuarding = (round: Round, seat: Seat): boolean =>
  isAhead(round, seat) && round.steps > ROUND_STEPS - LAST_STEPS

/**
 * The cost of a step away from the fruit. Without it, a snake that is ahead would guard the fruit and never eat it, and a
 * rival that went round in circles would be hemmed in for room to the end, and never outgrown.
 */
function hungerAfter(round: Round, seat: Seat, way: Direction): number {
  const { bodies, fruit, steps } = round
  if (fruit === null || isGuarding(round, seat)) return 0
  const [head] = bodies[seat]
  const further = distance(round, neighbour(round, head, way), fruit) - distance(round, head, fruit)
  const usual = territoryOf(round).fruit?.seat === seat ? HUNGER.own : HUNGER.rival
  return further * (usual + (isAhead(round, seat) ? 0 : (HUNGER.late * steps) / ROUND_STEPS))
}

/** Every legal step, the best first. Of those that all lose, a plain crash comes last, since the other may yet err. */
export function prospectsOf(round: Round, seat: Seat): Prospect[] {
  const depth = headsApart(round) <= DEPTH.within ? DEPTH.near : DEPTH.far
  const search = new Search(round, seat)
  const worth = (way: Direction): number => {
    const value = search.valueOfWay(round, way, depth)
    if (isBlocked(round, seat, way)) return value - WIN
    if (isWon(value)) return value
    if (isDeadEnd(round, seat, way)) return Math.min(value, -WIN)
    return isLost(value) ? value : value - hungerAfter(round, seat, way)
  }
  return waysOf(round, seat)
    .map((way) => ({ way, value: worth(way) }))
    .sort((one, other) => other.value - one.value)
}

/** Looks ever deeper at the steps that a short look leaves open. It counts positions and not time, so it repeats. */
export function bestWay(round: Round, seat: Seat, random: Random): Direction {
  const prospects = prospectsOf(round, seat)
  const open = prospects.filter(({ value }) => !isLost(value))
  if (open.length < 2 || isWon(open[0].value))
    return random.pick(prospects.filter(({ value }) => value === prospects[0].value)).way

  const wanted = headsApart(round) <= POSITIONS.within ? POSITIONS.near : POSITIONS.far
  const search = new Search(round, seat, Math.min(wanted, POSITIONS.cells / (round.width * round.height)))
  let ways = random.shuffle(open.map(({ way }) => way))
  for (let depth = 1; depth <= DEEPEST; depth++) {
    let best = { way: ways[0], value: -Infinity }
    for (const way of ways) {
      const hunger = hungerAfter(round, seat, way)
      const value = search.valueOfWay(round, way, depth, best.value + hunger)
      // The best so far was looked at first, so one that has beaten it stands.
      if (search.isSpent) return best.way
      if (value > best.value + hunger) best = { way, value: value - hunger }
    }
    if (isWon(Math.abs(best.value))) return best.way
    ways = [best.way, ...ways.filter((way) => way !== best.way)]
  }
  return ways[0]
}

/** The fewest cells that a step leaves a snake, whatever the other does; none if it may be its last. */
export function roomAfter(round: Round, seat: Seat, way: Direction): number {
  const rooms = waysOf(round, rivalOf(seat)).map((answer) => {
    const next = roundAfterOwn(round, seat, way, answer)
    return next.ending?.crashes[seat] ? 0 : territoryOf(next).room[seat]
  })
  return Math.min(...rooms)
}
