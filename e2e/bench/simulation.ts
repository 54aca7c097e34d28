/** How `parlour simulate` scales with workers and with games. Each time is a whole command, start-up included. */
import { Parlour } from '../support/app'
import { type Cost, costOf, ratio } from './command-cost'
import type { Figure } from './figure'

const GAMES = 2_000_000
const BOT_GAMES = 30_000
const BOT_COST = 10
const SIMPLE_BOT = 'export default ({ legal, random }) => legal[Math.floor(random() * legal.length)]'
/** Garbage collectors make two equal runs differ by about this much. */
const SAME_MEMORY = 1.1

const UNO = 'uno --players wise,dumb'
const LARGEST_MASTERMIND = 'mastermind --players expert --set positions=8 --set colours=10 --set attempts=30'
const SOLVER_MEGABYTES = 200

function simulate(parlour: Parlour, trial: string, games: number, workers: number): Promise<Cost> {
  return costOf(parlour, `simulate ${trial} --seed 1 --games ${games} --workers ${workers}`.split(' '))
}

export async function measure(): Promise<Figure[]> {
  const parlour = new Parlour()
  const tenth = await simulate(parlour, UNO, GAMES / 10, 2)
  const two = await simulate(parlour, UNO, GAMES, 2)
  const one = await simulate(parlour, UNO, GAMES, 1)
  const solver = await simulate(parlour, LARGEST_MASTERMIND, 200, 1)
  const withBot = `uno --players wise,${parlour.write('simple.js', SIMPLE_BOT)}`
  const fewerBot = await simulate(parlour, withBot, BOT_GAMES / 10, 1)
  const bot = await simulate(parlour, withBot, BOT_GAMES, 1)
  // The difference between two runs leaves the start-up out.
  const botGame = (1e6 * (bot.seconds - fewerBot.seconds)) / (0.9 * BOT_GAMES)
  const builtInGame = (1e6 * one.seconds) / GAMES
  await parlour.dispose()

  return [
    {
      name: `Simulation of ${GAMES.toLocaleString('en')} Uno games, speed of two workers against one`,
      measured: ratio(one.seconds, two.seconds, 's'),
      target: '≥ 1.7 ×',
      met: one.seconds / two.seconds >= 1.7,
    },
    {
      name: 'Ten times the games, time',
      measured: ratio(two.seconds, tenth.seconds, 's'),
      target: '≤ 11 ×',
      met: two.seconds / tenth.seconds <= 11,
    },
    {
      name: 'Ten times the games, peak memory',
      measured: ratio(two.peak, tenth.peak, 'MB'),
      target: `≤ ${SAME_MEMORY} ×`,
      met: two.peak / tenth.peak <= SAME_MEMORY,
    },
    {
      name: 'A game of Uno against Wise, with a bot file that plays at random, against one with Dumb',
      measured: ratio(botGame, builtInGame, 'µs'),
      target: `≤ ${BOT_COST} ×`,
      met: botGame <= BOT_COST * builtInGame,
    },
    {
      name: 'Ten times the bot’s games, peak memory',
      measured: ratio(bot.peak, fewerBot.peak, 'MB'),
      target: `≤ ${SAME_MEMORY} ×`,
      met: bot.peak / fewerBot.peak <= SAME_MEMORY,
    },
    {
      name: 'Mastermind’s expert at 8 × 10, peak memory of its process, against one that plays Uno',
      measured: ratio(solver.largest, one.largest, 'MB'),
      target: `under ${SOLVER_MEGABYTES} MB`,
      met: solver.largest < SOLVER_MEGABYTES,
    },
  ]
}
