/** Hold'em's Expert against the other computers and against blind tricks, and what its moves and tables cost. */
import { sum } from '@core/contract/arithmetic'
import type { Computer } from '@core/contract/computer'
import {
  meanInterval,
  noMoments,
  standardError,
  summarise,
  wilsonInterval,
  type Moments,
} from '@core/contract/moments'
import { Random } from '@core/contract/random'
import { novice, steady } from '@core/games/poker/holdem/bots'
import { expert, expertStrategy } from '@core/games/poker/holdem/bots/expert'
import { shareOfAll } from '@core/games/poker/holdem/coach/likely-hands'
import { HAND_COUNT } from '@core/games/poker/holdem/odds/hands'
import type { Bet, Holdem, Move } from '@core/games/poker/holdem/rules/types'
import { blindView } from '@core/games/poker/holdem/strategy/by-price'
import LEADS from '@core/games/poker/holdem/strategy/leads.generated.json'
import TABLES from '@core/games/poker/holdem/strategy/preflop.generated.json'
import { ofKind, type Strategy } from '@core/games/poker/holdem/strategy/strategy'
import { act, dealt, randomPlayer } from '@core/games/poker/holdem/testing/tables'
import { TRICKS } from '@core/games/poker/holdem/testing/tricks'
import { cpuSeconds } from './cpu-seconds'
import type { Figure } from './figure'
import { playDeals, winsTournament, withMargin } from './holdem/play'
import { playing, playRanges } from './holdem/range-play'
import { steadyStrategy } from './holdem/steady'

const SIZES = [2, 3, 6, 9]
/** From the first seat to the button. */
const PLURIBUS_OPENS = [18, 24, 31, 42]
/** A trick is played until it is this many standard errors behind: more than usual, as it is looked at many times. */
const CLEAR = 3
const [BATCH, MOST_HANDS, MOST_TOURNAMENTS] = [120, 20_000, 1500]

const laidOpen =
  (trick: Computer<Holdem>): Strategy =>
  (table) => [
    { bet: trick(blindView(table), new Random(0)) as Bet, chances: new Float64Array(HAND_COUNT).fill(1) },
  ]

export function measureOpenings(): Figure {
  const state = dealt(new Array<number>(6).fill(1000))
  const opens = PLURIBUS_OPENS.map(() => {
    const share = 100 * shareOfAll(ofKind(expertStrategy(state), 'raise'))
    act(state, 'f')
    return share
  })
  return {
    name: 'Hold’em: the hands that Expert raises in an unopened pot, from the first of six seats to the button',
    measured: opens.map((share) => `${share.toFixed(1)}%`).join(', '),
    target: `Within 6 points of ${PLURIBUS_OPENS.join(', ')}`,
    met: opens.every((share, seat) => Math.abs(share - PLURIBUS_OPENS[seat]) <= 6),
  }
}

/** Its rivals bet odd sizes, each of which takes a solution of its own. */
export function measureMoves(): Figure {
  const times: number[] = []
  const timed: Computer<Holdem> = (view, random) => {
    let move: Move = { kind: 'next' }
    const seconds = cpuSeconds(() => (move = expert(view, random)))
    if (move.kind !== 'next') times.push(1000 * seconds)
    return move
  }
  const rival: Computer<Holdem> = (view, random) =>
    view.phase === 'preflop' ? { kind: 'call' } : randomPlayer(view, random)
  for (const size of [2, 3]) playDeals({ player: timed, rival, size }, 200, 100)
  const [first] = times
  const [median, most, slowest] = [0.5, 0.99, 1].map((share) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(0),
  )
  const megabytes = sum([JSON.stringify(LEADS).length, JSON.stringify(TABLES, null, 1).length]) / 1e6
  return {
    name: 'Hold’em: Expert’s moves and tables',
    measured: `Of ${times.length} moves, the median ${median} ms, 99 in 100 within ${most} ms, the slowest ${slowest} ms and the first ${first.toFixed(0)} ms; tables of ${megabytes.toFixed(1)} MB`,
    target: '99 in 100 under a second; at most 10 MB',
    met: Number(most) < 1000 && megabytes <= 10,
  }
}

export function measureRival(name: 'novice' | 'steady', size: number, deals: number): Figure {
  const won = playDeals({ player: expert, rival: { novice, steady }[name], size }, 100, deals)
  return {
    name: `Hold’em: Expert against ${name}, ${size} seats`,
    measured: `${withMargin(won)} thousandths of a big blind a hand, over ${(size * deals).toLocaleString('en')} hands`,
    target: 'Wins, clear of the interval',
    met: meanInterval(won)[0] > 0,
  }
}

/** Real deals would take several times as long for the same margin. */
export function measureSteadyAlone(): Figure {
  const won = playRanges({ challenger: playing(expertStrategy), rival: steadyStrategy, bigBlinds: 100 }, 400)
  return {
    name: 'Hold’em: Expert against steady, 2 seats, all hands at once',
    measured: `${withMargin(won)} thousandths of a big blind a hand, over ${2 * won.count} boards`,
    target: 'Wins, clear of the interval',
    met: meanInterval(won)[0] > 0,
  }
}

/** In hands that must lose, every trick in turn. Two players play all their hands at once. */
export function trickResults(
  rival: 'expert' | 'steady',
  size: number,
  bigBlinds: number,
): [string, Moments][] {
  return Object.entries(TRICKS).map(([name, player]) => {
    const won = noMoments()
    const contest = {
      challenger: playing(laidOpen(player), Infinity),
      rival: { expert: expertStrategy, steady: steadyStrategy }[rival],
      bigBlinds,
    }
    do {
      if (size === 2) playRanges(contest, BATCH / 6, won)
      else
        playDeals(
          { player, rival: { expert, steady }[rival], size, isBlind: true },
          bigBlinds,
          Math.ceil(BATCH / size),
          won,
        )
    } while (Math.abs(summarise(won).mean) < CLEAR * standardError(won) && size * won.count < MOST_HANDS)
    return [name, won]
  })
}

const bestOf = (results: [string, Moments][]): [string, Moments] =>
  results.reduce((best, each) => (summarise(each[1]).mean > summarise(best[1]).mean ? each : best))

export function measureTricks(size: number, bigBlinds: number): Figure {
  const results = trickResults('expert', size, bigBlinds)
  const [name, won] = bestOf(results)
  return {
    name: `Hold’em: the best of ${results.length} blind tricks against Expert, ${size} seats, ${bigBlinds} big blinds`,
    measured: `“${name}”: ${withMargin(won)} over ${(size * won.count).toLocaleString('en')} hands`,
    target: 'Every one loses, clear of its interval',
    met: results.every(([, each]) => meanInterval(each)[1] < 0),
  }
}

export function measureTrickControl(): Figure {
  const winners = trickResults('steady', 2, 100).filter(([, won]) => meanInterval(won)[0] > 0)
  return {
    name: 'Hold’em: blind tricks that beat Steady at two seats, as a control',
    measured: winners.map(([name, won]) => `“${name}”: ${withMargin(won)}`).join('; '),
    target: 'Some do',
    met: winners.length > 0,
  }
}

export function measureTournaments(size: number): Figure {
  const results = Object.entries(TRICKS).map(([name, player]) => {
    let [wins, played] = [0, 0]
    const isClear = (): boolean => wilsonInterval(wins, played, 2.5)[1] < 1 / size
    while (!isClear() && played < MOST_TOURNAMENTS)
      wins += Number(winsTournament({ player, rival: expert, size }, played++))
    return { name, wins, played, isClear: isClear() }
  })
  const { name, wins, played } = results.reduce((best, each) =>
    each.wins / each.played > best.wins / best.played ? each : best,
  )
  return {
    name: `Hold’em: the best blind trick against Expert over whole tournaments, ${size} seats`,
    measured: `“${name}” wins ${wins} of ${played}`,
    target: `Every one wins fewer than 1 in ${size}, clear of its interval`,
    met: results.every(({ isClear }) => isClear),
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    measureMoves(),
    measureOpenings(),
    measureRival('novice', 2, 800),
    measureRival('novice', 6, 100),
    measureSteadyAlone(),
    measureRival('steady', 6, 2000),
    measureTrickControl(),
    ...SIZES.flatMap((size) => [measureTricks(size, 100), measureTricks(size, 10), measureTournaments(size)]),
  ]
}
