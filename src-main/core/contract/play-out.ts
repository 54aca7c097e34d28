import type { Computer } from './computer'
import { type Deal, type Game, type GameTypes, newDeal, strongestOf } from './game'
import { Random, type Seed } from './random'
import type { Seat, Player } from './seats'

/** Far from the small numbers that games use for their own shuffles. */
const FIRST_SEAT_STREAM = 1_000_000_000

/** A computer's stream for one move, apart from the deal, so that a replay never depends on it. */
export function computerRandom(seed: Seed, seat: Seat, moveNumber: number): Random {
  return new Random(seed, FIRST_SEAT_STREAM + moveNumber * 16 + seat)
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  state: T['state']
  moves: T['move'][]
  events: T['event'][]
}

/** A game that is being played out, away from any table. Its moves are trusted, for speed. */
export class Playout<T extends GameTypes = GameTypes> {
  readonly played: PlayedGame<T>

  constructor(
    private readonly game: Game<T>,
    private readonly deal: Deal<T['options']>,
  ) {
    this.played = { state: game.start(deal), moves: [], events: [] }
  }

  /** Plays to the end. At a seat that has none of these computers, it yields for the caller to `play`. */
  *turns(bySeat: readonly (Computer<T> | undefined)[] = []): Generator<Seat, void> {
    for (let seat; (seat = this.game.turn(this.played.state)) !== undefined;) {
      const computer = bySeat[seat]
      if (computer) this.play(this.ask(computer, seat))
      else yield seat
    }
  }

  ask(computer: Computer<T>, seat: Seat): T['move'] {
    const { game, played } = this
    const view = (game.uncopiedView ?? game.view)(played.state, seat)
    return computer(view, computerRandom(this.deal.seed, seat, played.moves.length))
  }

  play(move: T['move']): void {
    const { state, moves, events } = this.played
    moves.push(move)
    const latest = this.game.play(state, move, events)
    if (latest !== events) events.push(...latest)
  }
}

/** A whole game between computers, given by seat. */
export function playOut<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  computers: readonly Computer<T>[],
  seed: Seed,
  /** Their names, for a game that shows who sits at it. */
  seats: Player[] = computers.map(() => strongestOf(game)),
): PlayedGame<T> {
  const playout = new Playout(game, newDeal(game, { options, seats }, seed))
  playout.turns(computers).next()
  return playout.played
}
