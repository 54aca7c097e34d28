import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { distancesFrom, neighbour, type Direction } from '../rules/grid'
import { wary } from './bots'
import { isDeadEnd } from './bots/pocket'
import { isLost, prospectsOf } from './bots/search'
import { dangerOf } from './coach'
import { isBlocked, waysOf } from './round'
import { snakeDuel, type Duel } from './rules'

/** Steps between the heads, beyond which one move seldom decides. */
const NEAR = 4

export const tutor: Tutor<Duel> = {
  themeOf({ round, seat }, played, best) {
    // Running into something is a slip of the finger, and no card mends that.
    if (isBlocked(round, seat, played)) return undefined
    if (!prospectsOf(round, seat).some(({ way, value }) => way === played && isLost(value)))
      return 'missed-win'
    if (dangerOf(round, seat, played) === 'meeting') return 'head-on'
    if (isDeadEnd(round, seat, played)) return 'dead-end'
    const distances = distancesFrom(round, round.fruit ?? 0)
    const toFruit = (way: Direction): number => distances[neighbour(round, round.bodies[seat][0], way)]
    return toFruit(played) < toFruit(best) ? 'fruit-trap' : 'cut-off'
  },
  puzzles: {
    // Only heads that start an even number of steps apart can meet in one cell.
    setups: [12, 13].map((width) => ({
      options: { ...snakeDuel.defaults.options, width, height: 9, rounds: 1 },
      seats: [PERSON, 'wary'],
    })),
    plainPlayer: wary,
    isPromising({ round, seat }) {
      const [own, other] = round.bodies
      const open = waysOf(round, seat).filter((way) => !isBlocked(round, seat, way))
      return own.length > 5 && open.length > 1 && distancesFrom(round, own[0])[other[0]] <= NEAR
    },
    hardness: ({ round }) => round.bodies.flat().length / (round.width * round.height),
  },
}
