import type { Computer } from '@core/contract/computer'
import { wilsonInterval } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { engine } from '@core/games/snake/duel/engine'
import { isDeadEnd } from '@core/games/snake/duel/bots/pocket'
import { rivalOf, roundAfterOwn, waysOf } from '@core/games/snake/duel/round'
import type { Duel } from '@core/games/snake/duel/rules'
import { distancesFrom, neighbour, type Direction } from '@core/games/snake/rules/grid'
import type { Figure } from './figure'

/** Not among the seeds that the search was tuned on. */
const SEED = 2026

const { game, computers } = engine

/** As a good player might: for the fruit, but never into a dead end, or where the other's next step could kill it. */
const careful: Computer<Duel> = ({ round, seat }, random) => {
  const [head] = round.bodies[seat]
  const distances = distancesFrom(round, round.fruit ?? head)
  const cost = (way: Direction): number => {
    if (isDeadEnd(round, seat, way)) return 2 * distances.length
    const answers = waysOf(round, rivalOf(seat))
    const isRisky = answers.some((answer) => roundAfterOwn(round, seat, way, answer).ending?.crashes[seat])
    return isRisky ? distances.length : distances[neighbour(round, head, way)]
  }
  return random.shuffle(waysOf(round, seat)).sort((one, other) => cost(one) - cost(other))[0]
}

function figure(name: string, opponent: Computer<Duel>, rounds: number, least: number, board = {}): Figure {
  const options = { ...game.defaults.options, rounds: 1, ...board }
  const counts = { win: 0, draw: 0, loss: 0 }
  for (let round = 0; round < rounds; round++) {
    const seat = round % 2
    const { state } = playOut(
      game,
      options,
      [opponent, opponent].with(seat, computers.expert),
      deriveSeed(SEED, round),
    )
    counts[game.outcome(state)?.results[seat] ?? 'draw']++
  }
  const [low, high] = wilsonInterval(counts.win, rounds).map((end) => (100 * end).toFixed(1))
  return {
    name: `Snake duel, expert against ${name}, ${options.width} × ${options.height}${options.wrap ? ', wrapping' : ''}`,
    measured: `Wins ${counts.win} of ${rounds} rounds (95%: ${low}–${high}%), draws ${counts.draw}`,
    target: `${100 * least}% won`,
    met: counts.win >= least * rounds,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    figure('greedy', computers.greedy, 200, 0.9),
    figure('greedy', computers.greedy, 200, 0.9, { width: 9, height: 8, wrap: true }),
    figure('a careful player', careful, 100, 0.5),
  ]
}
