import type { Computer } from '@core/contract/computer'
import { wilsonInterval } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { engine } from '@core/games/snake/duel/engine'
import { rivalOf } from '@core/games/snake/duel/round'
import type { Duel } from '@core/games/snake/duel/rules'
import type { Figure } from './figure'
import { challenger } from './snake-challenger'

/** Not among the seeds that the search was tuned on. */
const SEED = 2026

const { game, computers } = engine

/** Steps in which nothing is eaten though Expert is ahead, beyond which it is circling. */
const CIRCLING = 100
const [SMALL, USUAL] = [{ width: 11, height: 11, wrap: false }, game.defaults.options]
/** As a share of the board. Of those tried, from 0 to 2.5, the challenger did best against Expert with this. */
const SEGMENT = 0.8

function figure(name: string, opponent: Computer<Duel>, rounds: number, least: number, board = {}): Figure {
  const options = { ...game.defaults.options, rounds: 1, ...board }
  const counts = { win: 0, draw: 0, loss: 0 }
  const fasts: number[] = []
  for (let round = 0; round < rounds; round++) {
    const seat = round % 2
    let [fruit, fast, longest] = [-1, 0, 0]
    const expert: Computer<Duel> = (view, random) => {
      const { bodies } = view.round
      const isAhead = bodies[seat].length > bodies[rivalOf(seat)].length
      fast = isAhead && view.round.fruit === fruit ? fast + 1 : 0
      ;[fruit, longest] = [view.round.fruit ?? -1, Math.max(longest, fast)]
      return computers.expert(view, random)
    }
    const { state } = playOut(game, options, [opponent, opponent].with(seat, expert), deriveSeed(SEED, round))
    counts[game.outcome(state)?.results[seat] ?? 'draw']++
    fasts.push(longest)
  }
  const [low, high] = wilsonInterval(counts.win, rounds).map((end) => (100 * end).toFixed(1))
  return {
    name: `Snake duel, expert against ${name}, ${options.width} × ${options.height}${options.wrap ? ', wrapping' : ''}`,
    measured: `Wins ${counts.win} of ${rounds} rounds (95%: ${low}–${high}%), draws ${counts.draw}; ahead and unfed for over ${CIRCLING} steps in ${fasts.filter((fast) => fast > CIRCLING).length}, and for ${Math.max(...fasts)} at most`,
    target: `${100 * least}% won`,
    met: counts.win >= least * rounds,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    figure('the challenger', challenger(SMALL, SEGMENT), 60, 0.65, SMALL),
    figure('the challenger', challenger(USUAL, SEGMENT), 50, 0.65),
    figure('greedy', computers.greedy, 20, 0.9),
    figure('greedy', computers.greedy, 50, 0.9, { width: 9, height: 8, wrap: true }),
  ]
}
