/** How the players of one trial stand, and how its seats do. */
import { sum } from '@core/contract/arithmetic'
import type { Metric } from '@core/contract/experiment'
import { meanInterval, share, standardError, summarise, wilsonInterval } from '@core/contract/moments'
import type { Messages } from '@core/messages'
import { zFor, type Interval } from './confidence'
import { figuresOf, countedGames, type Tally } from './tally'

export interface Estimate {
  value: number
  interval: Interval
}

type Write = (value: number) => string

/** Nothing, where there were too few games to have one. */
export function intervalText([low, high]: Readonly<Interval>, write: Write, t: Messages): string | undefined {
  return Number.isNaN(low) ? undefined : t.lab.interval(write(low), write(high))
}

export function estimateText(value: number, interval: Readonly<Interval>, write: Write, t: Messages): string {
  const ends = intervalText(interval, write, t)
  return ends ? `${write(value)} (${ends})` : write(value)
}

/** By player, with 95% intervals. */
export function standingsOf(
  tally: Tally,
  { figure, per }: Metric<unknown>,
): (Estimate & { error: number })[] {
  const games = countedGames(tally)
  return tally.players.map((player) => {
    if (figure === undefined) {
      const value = share(player.wins, games)
      return {
        value,
        interval: wilsonInterval(player.wins, games),
        error: Math.sqrt(share(value * (1 - value), games)),
      }
    }
    const moments = figuresOf(player)(figure)
    const [low, high] = meanInterval(moments)
    return {
      value: summarise(moments).mean / per,
      interval: [low / per, high / per],
      error: standardError(moments) / per,
    }
  })
}

/** Each seat's share of the games that someone won, with intervals that all hold at once. */
export function seatSharesOf({ seats }: Tally): Estimate[] {
  // Of two seats, one is the other's mirror.
  const z = zFor(seats.length === 2 ? 1 : seats.length)
  return seats.map((wins) => ({
    value: share(wins, sum(seats)),
    interval: wilsonInterval(wins, sum(seats), z),
  }))
}
