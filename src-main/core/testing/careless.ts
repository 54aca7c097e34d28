import type { Computer } from '@core/contract/computer'
import { newDeal, type Game, type Setup } from '@core/contract/game'
import type { Options } from '@core/contract/options'
import { computerRandom } from '@core/contract/play-out'
import { Random, type Seed } from '@core/contract/random'
import { gameById, type GameId } from '@core/games'
import { newMatch, type Match } from '@core/match/match'

/** Makes any legal move. In a code game it guesses, with the first `symbols` of those there are. */
export function randomPlayer({ legal }: Game, symbols?: number): Computer {
  return (view, random) => {
    if (legal) return random.pick(legal(view))
    const { positions, colours = 10, repeats = true } = (view as { options: Options }).options
    const usable = [...'1234567890'].slice(0, symbols ?? Number(colours))
    const pegs = repeats
      ? Array.from({ length: Number(positions) }, () => random.pick(usable))
      : random.shuffle(usable)
    return { type: 'guess', code: pegs.slice(0, Number(positions)).join('') }
  }
}

/** A match played by `computers`, by seat, for `most` moves at most. */
export function playedMatch(
  id: GameId,
  setup: Setup,
  computers: readonly Computer[],
  seed: Seed,
  most = Infinity,
): Match {
  const game = gameById(id)
  const deal = { game: id, ...newDeal(game, setup, seed) }
  const [state, moves] = [game.start(deal), [] as unknown[]]
  for (let seat = game.turn(state); seat !== undefined && moves.length < most; seat = game.turn(state)) {
    moves.push(computers[seat](game.view(state, seat), computerRandom(seed, seat, moves.length)))
    game.play(state, moves.at(-1))
  }
  return { ...newMatch(deal, { id: `${id}-${seed}`, startedAt: 0 }), moves, cursor: moves.length }
}

/** A match in which everyone moves at random, for `most` moves at most. */
export function carelessMatch(id: GameId, seed: Seed, options: Options = {}, most = 10): Match {
  const game = gameById(id)
  const setup = { ...game.defaults, options: { ...game.defaults.options, ...options } }
  const [anyMove, random] = [randomPlayer(game, 6), new Random(seed, 1)]
  const computers = setup.seats.map((): Computer => (view) => anyMove(view, random))
  return playedMatch(id, setup, computers, seed, most)
}
