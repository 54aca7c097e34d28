/** The registry of game screens. Only the icons are loaded before they are needed. */
import Diff from '@lucide/svelte/icons/diff'
import type { Component } from 'svelte'
import type { GameTypes } from '@core/contract/game'
import { GAME_IDS, type GameId } from '@core/games'
import type { GameUi } from './contract'
import MastermindIcon from './mastermind/Icon.svelte'
import PokerIcon from './poker/Icon.svelte'
import SnakeIcon from './snake/Icon.svelte'
import TicTacToeIcon from './tic-tac-toe/Icon.svelte'
import UnoIcon from './uno/Icon.svelte'

const REGISTRY: Record<GameId, Registered> = {
  mastermind: register(MastermindIcon, () => import('./mastermind')),
  'plus-minus': register(Diff, () => import('./plus-minus')),
  poker: register(PokerIcon, () => import('./poker')),
  holdem: register(PokerIcon, () => import('./poker/holdem')),
  uno: register(UnoIcon, () => import('./uno')),
  'tic-tac-toe': register(TicTacToeIcon, () => import('./tic-tac-toe')),
  ultimate: register(TicTacToeIcon, () => import('./tic-tac-toe/ultimate')),
  snake: register(SnakeIcon, () => import('./snake')),
  'snake-duel': register(SnakeIcon, () => import('./snake/duel')),
}

/** For the rail: 24 × 24, in `currentColor`. */
type Icon = Component<{ size?: string }>

interface Registered {
  Icon: Icon
  load: () => Promise<{ ui: GameUi }>
}

/** Forgets a game's own types, for a shell that hands each game only its own views and moves. */
function register<T extends GameTypes>(Icon: Icon, load: () => Promise<{ ui: GameUi<T> }>): Registered {
  return { Icon, load } as never
}

export function iconOf(id: GameId): Icon {
  return REGISTRY[id].Icon
}

/** Those that have been loaded. A screen is shown only once the games that it needs are here. */
export const GAME_UIS = {} as Record<GameId, GameUi>

export async function loadGames(ids: readonly GameId[] = GAME_IDS): Promise<void> {
  await Promise.all(ids.map(async (id) => (GAME_UIS[id] ??= (await REGISTRY[id].load()).ui)))
}
