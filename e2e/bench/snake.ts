import { engine } from '@core/games/snake/engine'
import { addValue, meanInterval, noMoments, summarise, type Moments } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import type { Figure } from './figure'

/** Not among the seeds that the search was tuned on. */
const SEED = 2026

function fill(width: number, height: number, games: number): { steps: Moments; lost: number } {
  const options = { ...engine.game.defaults.options, width, height }
  const steps = noMoments()
  let lost = 0
  for (let game = 0; game < games; game++) {
    const { arena } = playOut(
      engine.game,
      options,
      [engine.computers.autopilot],
      deriveSeed(SEED, game),
    ).state
    addValue(steps, arena.steps)
    if (arena.ending !== 'filled') lost++
  }
  return { steps, lost }
}

function figure(width: number, height: number, games: number, limit: number): Figure {
  const { steps, lost } = fill(width, height, games)
  const { mean } = summarise(steps)
  const [written, low, high] = [mean, ...meanInterval(steps)].map((value) =>
    value.toLocaleString('en', { maximumFractionDigits: mean < 1000 ? 1 : 0 }),
  )
  return {
    name: `Snake, ${width} × ${height}, ${games} games`,
    measured: `${lost} lost, mean ${written} steps (95%: ${low}–${high})`,
    target: `None lost, mean under ${limit.toLocaleString('en')}`,
    met: lost === 0 && mean < limit,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    figure(10, 10, 10_000, 967.4),
    figure(15, 15, 200, 6000),
    figure(30, 29, 100, 50_000),
    figure(30, 30, 100, 41_968),
    figure(31, 31, 100, 60_000),
  ]
}
