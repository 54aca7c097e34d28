/** For a table at which people sit down first, and the rules follow. */
import type { Game, Setup } from '@core/contract/game'
import { listedValues, type Options } from '@core/contract/options'
import type { Phrase } from '@core/contract/words'
import { isValidSetup } from '../match/match'

/** With a mode that suits the number of players, if the one that was chosen does not. */
export function fittedOptions(game: Game, { options, seats }: Setup): Options {
  const modes = Object.hasOwn(game.fields, 'mode') ? listedValues(game.fields.mode) : []
  const others = modes.toReversed().map((mode) => ({ ...options, mode }))
  return [options, ...others].find((each) => isValidSetup(game, { options: each, seats })) ?? options
}

/** Why play cannot start. */
export function lineUpProblem(game: Game, setup: Setup): Phrase | undefined {
  const [{ min, max }, count] = [game.seatRange, setup.seats.length]
  if (count < min) return (t) => t.hosting.tooFew(min)
  if (count > max) return (t) => t.hosting.tooMany(max)
  return game.checkSetup?.(setup)
}
