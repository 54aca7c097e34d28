import { tick } from 'svelte'
import type { TableFrame, TableName } from '@core/api/seat'
import { placeOf, type GameId } from '@core/games'
import type { WatchedGame } from '@core/lab/bot-fault'
import type { Match } from '@core/match/match'
import type { ReviewedDecision } from '@core/review/review'
import { listen } from '../state/bridge'
import { holdKeysDuring } from '../state/held-keys'
import { focusStage } from '../state/keys.svelte'
import { warnOf } from '../state/notices.svelte'
import { changeProfile, profile } from '../state/profile.svelte'

export type Screen =
  | { name: 'home' | 'settings' | 'lab' | 'history' | 'host' | 'practice' }
  /** Today, or the page of an earlier `date`. */
  | { name: 'daily'; date?: string }
  | { name: 'cards'; back: Screen }
  /** With `date`, that day's task. */
  | { name: 'puzzles'; game: GameId; date?: string; back: Screen }
  | { name: 'lesson'; game: GameId; id: string; scene: number; back: Screen }
  | { name: 'soFar'; game: GameId; frame: TableFrame; back: Screen }
  | { name: 'table'; game: GameId; table: TableName }
  | { name: 'log'; game: GameId; file: string }
  | { name: 'hands'; game: GameId; file: string }
  /** A match between computers is replayed without the coach. `watched` has what any bots in it said. */
  | { name: 'review'; match: Match; watched?: WatchedGame; title?: string; back: Screen }
  | { name: 'retry'; match: Match; decision: ReviewedDecision; back: Screen }

type DialogName = 'help' | 'options' | 'path' | 'code' | 'players' | 'whoIsWho'

let screen = $state.raw<Screen>({ name: 'home' })
let dialog = $state<DialogName>()
let lastPlace: Screen = { name: 'home' }
let prepare: (screen: Screen) => Promise<void>
let lastJourney = 0

export const navigation = {
  get screen() {
    return screen
  },
  /** Where going back from the settings, the Lab or the history leads. */
  get lastPlace() {
    return lastPlace
  },
  get dialog() {
    return dialog
  },
}

/** `load` fetches what a screen needs. It is handed in, since every screen in turn imports this module. */
export function startNavigation(load: typeof prepare): void {
  prepare = load
}

function rememberTable(game: GameId, table: TableName): void {
  const lastInPlace = { ...profile.memory.lastInPlace, [placeOf(game)]: game }
  changeProfile({ memory: table === game ? { lastSlot: game, lastInPlace } : { lastSlot: 'daily' } })
}

/** The screen that is showing stays until the next is ready, and keys wait for it. */
export async function go(next: Screen | Promise<Screen>): Promise<void> {
  const journey = ++lastJourney
  async function travel(): Promise<void> {
    const ready = await next
    await prepare(ready)
    if (journey !== lastJourney) return
    if (ready.name === 'home' || ready.name === 'table' || ready.name === 'host') lastPlace = ready
    if (ready.name === 'table') rememberTable(ready.game, ready.table)
    screen = ready
    closeDialog()
  }
  await holdKeysDuring(travel()).catch(warnOf)
}

export function goBack(): void {
  void go('back' in screen ? screen.back : lastPlace)
}

export function openDialog(name: DialogName): void {
  dialog = name
}

export function closeDialog(): void {
  dialog = undefined
  void tick().then(() => focusStage())
}

listen('log', ({ game, file }) => go({ name: 'log', game, file }))
listen('hands', ({ game, file }) => go({ name: 'hands', game, file }))
listen('match-file', ({ watched, file }) =>
  go({ name: 'review', match: watched.match, watched, title: file, back: lastPlace }),
)
