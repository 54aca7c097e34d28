import type { Bot } from '../../game'
import { botRandom, type PlayedGame } from '../../play-out'
import type { Seed } from '../../random'
import { play, uno } from './rules'
import type { UnoOptions } from './switches'
import type { Uno, UnoEvent, UnoMove } from './types'
import { glance } from './view'

/** The common `playOut` without a copy of the view and a list of events for every move. */
export function playOutQuickly(options: UnoOptions, bots: readonly Bot<Uno>[], seed: Seed): PlayedGame<Uno> {
  const state = uno.start(options, bots.length, seed)
  const moves: UnoMove[] = []
  const events: UnoEvent[] = []
  while (state.phase !== 'over') {
    const seat = state.mover
    const move = bots[seat](glance(state, seat), botRandom(seed, seat, moves.length))
    moves.push(move)
    play(state, move, events)
  }
  return { state, moves, events }
}
