import type { Bot, Game, GameTypes, Seat } from './game'
import { Random, type Seed } from './random'

/** Far from the small numbers that games use for their own shuffles. */
const FIRST_SEAT_STREAM = 1_000_000_000

/** A computer's stream for one move, apart from the deal, so that a replay never depends on it. */
export function botRandom(seed: Seed, seat: Seat, moveNumber: number): Random {
  return new Random(seed, FIRST_SEAT_STREAM + moveNumber * 16 + seat)
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  state: T['state']
  moves: T['move'][]
  events: T['event'][]
}

/** Plays a whole game between computers, given by seat. Their moves are trusted, for speed. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  bots: readonly Bot<T>[],
  seed: Seed,
): PlayedGame<T> {
  const state = game.start(options, bots.length, seed)
  const moves: T['move'][] = []
  const events: T['event'][] = []
  for (let seat = game.turn(state); seat !== undefined; seat = game.turn(state)) {
    const move = bots[seat](game.view(state, seat), botRandom(seed, seat, moves.length))
    moves.push(move)
    const latest = game.play(state, move)
    for (let index = 0; index < latest.length; index++) events.push(latest[index])
  }
  return { state, moves, events }
}
