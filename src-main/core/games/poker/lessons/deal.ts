/** What the lessons of both kinds of poker are made of. */
import { newDeal, type Game, type GameTypes, type Setup } from '@core/contract/game'
import type { Seat } from '@core/contract/seats'

/** The first deal that has the button there. Its cards are for the caller to replace. */
export function dealWithButton<T extends GameTypes & { state: { button: Seat } }>(
  game: Game<T>,
  setup: Setup<T['options']>,
  button: Seat,
): T['state'] {
  for (let seed = 0; ; seed++) {
    const state = game.start(newDeal(game, setup, seed))
    if (state.button === button) return state
  }
}
