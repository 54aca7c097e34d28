import { type Deal, type Game, newDeal } from '@core/contract/game'
import type { Options } from '@core/contract/options'
import { deriveSeed, Random, type Seed } from '@core/contract/random'
import type { Player } from '@core/contract/seats'
import type { GameId } from '@core/games'
import { type Match, newMatch } from '@core/match/match'
import type { Trial } from './plan'

/** Apart from the streams that games and their computer players draw on. */
const SEATING_STREAM = 999_999_999

export interface ScheduledGame {
  options: Options
  seed: Seed
  /** By seat: the player's place in the line-up. */
  seating: number[]
}

/** `index` counts from 0. */
export type TrialGame = ScheduledGame & { index: number }

export function dealOf(
  game: Game,
  players: readonly Player[],
  { options, seed, seating }: ScheduledGame,
): Deal {
  return newDeal(game, { options, seats: seating.map((number) => players[number]) }, seed)
}

export function labMatch(game: Game, deal: Deal, moves: unknown[]): Match {
  const match = newMatch({ game: game.id as GameId, ...deal }, { id: `lab-${deal.seed}`, startedAt: 0 })
  return { ...match, moves, cursor: moves.length }
}

export function gameOf(
  { options, players, seed: root, fixedSeats, pairing }: Trial,
  index: number,
): TrialGame {
  if (pairing === 'alone' || (pairing && !fixedSeats)) {
    const first = index % 2
    const seating = pairing === 'alone' ? [first] : [first, 1 - first]
    return { index, options, seed: deriveSeed(root, (index - first) / 2), seating }
  }
  const seed = deriveSeed(root, index)
  const seating = players.map((_, number) => number)
  if (!fixedSeats) new Random(deriveSeed(seed, SEATING_STREAM)).shuffle(seating)
  return { index, options, seed, seating }
}
