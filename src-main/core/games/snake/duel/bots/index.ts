import type { Computer } from '@core/contract/computer'
import { distancesFrom, neighbour, type Direction } from '../../rules/grid'
import { duelWords } from '../messages'
import { isBlocked, waysOf } from '../round'
import type { Duel } from '../rules'
import { prospectsOf, roomAfter } from './search'

/** The step nearest the fruit that is no plain crash. It gives no thought to the step after. */
export const greedy: Computer<Duel> = ({ round, seat }, random, explain) => {
  const [head] = round.bodies[seat]
  const distances = distancesFrom(round, round.fruit ?? head)
  const cost = (way: Direction): number =>
    isBlocked(round, seat, way) ? distances.length : distances[neighbour(round, head, way)]
  const [way] = random.shuffle(waysOf(round, seat)).sort((one, other) => cost(one) - cost(other))
  explain?.((t) => duelWords(t).reasons.greedy(distances[head]))
  return way
}

export const expert: Computer<Duel> = ({ round, seat }, random, explain) => {
  const prospects = prospectsOf(round, seat)
  const { way } = random.pick(prospects.filter(({ value }) => value === prospects[0].value))
  explain?.((t) => duelWords(t).reasons.expert(roomAfter(round, seat, way)))
  return way
}
