/** Expert against the other computers and against blind tricks, and what its moves and tables cost. */
import { sum } from '@core/contract/arithmetic'
import { addValue, noMoments, meanInterval, summarise } from '@core/contract/moments'
import type { Computer } from '@core/contract/computer'
import { expert } from '@core/games/poker/bots/expert'
import { novice } from '@core/games/poker/bots/novice'
import { steady } from '@core/games/poker/bots/steady'
import { poker } from '@core/games/poker/rules'
import type { Move, Poker, PokerOptions } from '@core/games/poker/rules/types'
import { tableBytes } from '@core/games/poker/strategy/tables'
import { TRICKS } from '@core/games/poker/testing/tricks'
import { cpuSeconds } from './cpu-seconds'
import type { Figure } from './figure'
import { chipsOf, ONE_HAND, winnings, withMargin } from './poker/play'

const SIZES = [2, 3, 4, 5, 6]
const SHORT_STACKS: PokerOptions = { ...poker.defaults.options, stack: 20, blinds: 'fast' }
const LONG_MATCH: PokerOptions = { ...ONE_HAND, hands: 100, stack: 1000, blinds: 'fixed' }
const SHOWDOWN: PokerOptions = { ...ONE_HAND, mode: 'showdown' }

function moveTimes(): number[] {
  const times: number[] = []
  const timed: Computer<Poker> = (view, random) => {
    let move: Move = { kind: 'next' }
    times.push(1000 * cpuSeconds(() => (move = expert(view, random))))
    return move
  }
  winnings(timed, timed, 6, 100, SHORT_STACKS)
  return times
}

/** A new process first builds its look-up tables and compiles its code, so its moves are told apart. */
function measureMoves(): Figure {
  const [first, ...early] = moveTimes()
  const times = moveTimes()
  const slowest = Math.max(...times)
  const megabytes = tableBytes() / 1e6
  return {
    name: 'Poker: Expert’s moves and tables',
    measured: `${(sum(times) / times.length).toFixed(2)} ms on average and ${slowest.toFixed(0)} ms at most over ${times.length.toLocaleString('en')} moves with short stacks; in a new process, ${first.toFixed(0)} ms for the first and up to ${Math.max(...early).toFixed(0)} ms for others; tables of ${megabytes.toFixed(1)} MB`,
    target: 'Under 20 ms; at most 3 MB',
    met: slowest < 20 && megabytes <= 3,
  }
}

/** Luck swamps the draw, so each deal is played with Expert in the seat and again with Novice. */
function measureShowdown(size: number, games: number): Figure {
  const gain = noMoments()
  for (let game = 0; game < games; game++)
    addValue(
      gain,
      chipsOf(expert, novice, size, game, SHOWDOWN) - chipsOf(novice, novice, size, game, SHOWDOWN),
    )
  return {
    name: `Poker: what Expert’s draw gains on Novice’s in Showdown, ${size} seats`,
    measured: `${withMargin(gain)} chips a hand over ${games.toLocaleString('en')} deals`,
    target: 'Gains, clear of the interval',
    met: meanInterval(gain)[0] > 0,
  }
}

function measureRival(
  name: string,
  rival: Computer<Poker>,
  size: number,
  games: number,
  options = ONE_HAND,
): Figure {
  const won = winnings(expert, rival, size, games, options)
  return {
    name: `Poker: Expert against ${name}, ${size} seats, ${options.mode}`,
    measured: `${withMargin(won)} chips a game over ${games.toLocaleString('en')} games of ${options.hands} hand(s)`,
    target: 'Wins, clear of the interval',
    met: meanInterval(won)[0] > 0,
  }
}

/** The trick that does best at each size stands for them all. */
function measureTricks(unit: string, games: number, options: PokerOptions): Figure {
  const bySize = SIZES.map((size) =>
    Object.values(TRICKS)
      .map((trick) => winnings(trick, expert, size, games, options))
      .sort((a, b) => summarise(b).mean - summarise(a).mean),
  )
  return {
    name: `Poker: the best of ${bySize[0].length} blind tricks against Expert, chips a ${unit}`,
    measured: `${bySize.map(([best], at) => `${SIZES[at]} seats ${withMargin(best, 2)}`).join('; ')} (${games.toLocaleString('en')} each)`,
    target: 'Every one loses, clear of its interval',
    met: bySize.flat().every((won) => meanInterval(won)[1] < 0),
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    measureMoves(),
    ...[2, 6].flatMap((size) => [
      measureRival('Novice', novice, size, 50_000),
      measureRival('Steady', steady, size, 200_000),
    ]),
    measureShowdown(4, 30_000),
    ...[2, 6].map((size) => measureRival('Novice', novice, size, 60, LONG_MATCH)),
    measureTricks('hand', 20_000, ONE_HAND),
    measureTricks('knockout match from stacks of 20', 400, SHORT_STACKS),
  ]
}
