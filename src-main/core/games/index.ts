/** The one registry of games. Rules are light enough for every process; engines, lessons and words load on demand. */
import type { Engine } from '@core/contract/engine'
import type { Game, GameTypes } from '@core/contract/game'
import type { Lessons } from '@core/contract/lesson'
import type { GameMessages } from '@core/contract/words'
import { loadShellMessages, type Messages } from '@core/messages'
import type { Language } from '@core/messages/languages'
import { mastermind } from './mastermind/rules'
import { plusMinus } from './plus-minus/rules'
import { holdem } from './poker/holdem/rules'
import { poker } from './poker/rules'
import { snakeDuel } from './snake/duel/rules'
import { snake } from './snake/rules'
import { ticTacToe } from './tic-tac-toe/rules'
import { ultimate } from './tic-tac-toe/ultimate/rules'
import { uno } from './uno/rules'

/** In the order of every list of games. A variant follows its parent. */
const REGISTRY = {
  mastermind: register(
    mastermind,
    () => import('./mastermind/engine'),
    () => import('./mastermind/lessons'),
  ),
  'plus-minus': register(
    plusMinus,
    () => import('./plus-minus/engine'),
    () => import('./plus-minus/lessons'),
  ),
  poker: register(
    poker,
    () => import('./poker/engine'),
    () => import('./poker/lessons'),
  ),
  holdem: register(
    holdem,
    () => import('./poker/holdem/engine'),
    () => import('./poker/holdem/lessons'),
  ),
  uno: register(
    uno,
    () => import('./uno/engine'),
    () => import('./uno/lessons'),
  ),
  'tic-tac-toe': register(
    ticTacToe,
    () => import('./tic-tac-toe/engine'),
    () => import('./tic-tac-toe/lessons'),
  ),
  ultimate: register(
    ultimate,
    () => import('./tic-tac-toe/ultimate/engine'),
    () => import('./tic-tac-toe/ultimate/lessons'),
  ),
  snake: register(
    snake,
    () => import('./snake/engine'),
    () => import('./snake/lessons'),
  ),
  'snake-duel': register(
    snakeDuel,
    () => import('./snake/duel/engine'),
    () => import('./snake/duel/lessons'),
  ),
}

export type GameId = keyof typeof REGISTRY
export type AnyGame = Game & { id: GameId }

/** Forgets a game's own types, for machinery that hands each game only its own states and moves. */
function register<T extends GameTypes>(
  game: Game<T>,
  load: () => Promise<{ engine: Engine<T> }>,
  loadLessons: () => Promise<{ lessons: Lessons<T> }>,
): { game: Game; load: () => Promise<{ engine: Engine }>; loadLessons: () => Promise<{ lessons: Lessons }> } {
  return { game, load, loadLessons } as never
}

export const GAME_IDS = Object.keys(REGISTRY) as GameId[]
export const GAMES: readonly AnyGame[] = GAME_IDS.map((id) => REGISTRY[id].game as AnyGame)

/** The games with a place of their own: in the rail, on the home page, in the menu and on Ctrl+1…6. */
export const PLACE_IDS = GAMES.filter(({ variantOf }) => !variantOf).map(({ id }) => id)

/** A variant's parent; any other game itself. */
export function placeOf(id: GameId): GameId {
  return gameById(gameById(id).variantOf ?? id).id
}

/** All that share a place with a game, the parent first. */
export function familyOf(id: GameId): GameId[] {
  return GAME_IDS.filter((other) => placeOf(other) === placeOf(id))
}

export function findGame(id: string): AnyGame | undefined {
  return GAMES.find((game) => game.id === id)
}

export function gameById(id: string): AnyGame {
  const game = findGame(id)
  if (!game) throw new Error(`No game is registered as ${id}`)
  return game
}

/** For utility processes only. */
export async function loadEngine(id: string): Promise<Engine> {
  return (await REGISTRY[gameById(id).id].load()).engine
}

/** For the main process only. */
export async function loadLessons(id: GameId): Promise<Lessons> {
  return (await REGISTRY[id].loadLessons()).lessons
}

/** The shell's words in a language, through which every game's can then be had. */
export async function loadMessages(language: Language): Promise<Messages> {
  const [t] = await Promise.all([
    loadShellMessages(language),
    ...GAMES.map(({ words }) => words.load(language)),
  ])
  return t
}

export function gameWords(t: Messages, id: string): GameMessages {
  return gameById(id).words(t)
}
