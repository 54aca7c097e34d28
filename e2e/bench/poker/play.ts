/** Plays one challenger against a table of rivals, with real cards and the real rules. */
import type { Computer } from '@core/contract/computer'
import { addValue, meanInterval, noMoments, summarise, type Moments } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { poker } from '@core/games/poker/rules'
import type { Poker, PokerOptions } from '@core/games/poker/rules/types'

const SEED = 2027

export const ONE_HAND: PokerOptions = { ...poker.defaults.options, hands: 1, knockout: false }

/** The first player's, in game number `game`. The button starts anywhere, so every position gets its share. */
export function chipsOf(
  player: Computer<Poker>,
  rival: Computer<Poker>,
  size: number,
  game: number,
  options: PokerOptions,
): number {
  const computers = [player, ...new Array<Computer<Poker>>(size - 1).fill(rival)]
  return poker.outcome(playOut(poker, options, computers, deriveSeed(SEED, game)).state)?.scores[0] ?? NaN
}

export function winnings(
  player: Computer<Poker>,
  rival: Computer<Poker>,
  size: number,
  games: number,
  options = ONE_HAND,
): Moments {
  const won = noMoments()
  for (let game = 0; game < games; game++) addValue(won, chipsOf(player, rival, size, game, options))
  return won
}

export function withMargin(won: Moments, decimals = 3): string {
  const { mean } = summarise(won)
  return `${mean.toFixed(decimals)} ± ${(meanInterval(won)[1] - mean).toFixed(decimals)}`
}
