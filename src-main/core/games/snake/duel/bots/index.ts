import type { Computer } from '@core/contract/computer'
import { distancesFrom, neighbour, type Direction } from '../../rules/grid'
import { duelWords } from '../messages'
import { isBlocked, rivalOf, roundAfterOwn, waysOf } from '../round'
import type { Duel } from '../rules'
import { isDeadEnd } from './pocket'
import { bestWay, roomAfter } from './search'

/** Takes the step nearest the fruit, among those in which it sees the fewest of `dangers`. */
function chaser(...dangers: (typeof isBlocked)[]): Computer<Duel> {
  return ({ round, seat }, random, explain) => {
    const [head] = round.bodies[seat]
    const distances = distancesFrom(round, round.fruit ?? head)
    function cost(way: Direction): number {
      const seen = dangers.filter((danger) => danger(round, seat, way)).length
      return seen > 0 ? seen * distances.length : distances[neighbour(round, head, way)]
    }
    const [way] = random.shuffle(waysOf(round, seat)).sort((one, other) => cost(one) - cost(other))
    explain?.((t) => duelWords(t).reasons.greedy(distances[head]))
    return way
  }
}

/** It gives no thought to the step after. */
export const greedy = chaser(isBlocked)

/** It also shuns a dead end, and a step that the other snake could make its last. */
export const wary = chaser(isBlocked, isDeadEnd, (round, seat, way) =>
  waysOf(round, rivalOf(seat)).some(
    (answer) => roundAfterOwn(round, seat, way, answer).ending?.crashes[seat],
  ),
)

export const expert: Computer<Duel> = ({ round, seat }, random, explain) => {
  const way = bestWay(round, seat, random)
  explain?.((t) => duelWords(t).reasons.expert(roomAfter(round, seat, way)))
  return way
}
