/** Replays of a run's games, with what any bots in them said. */
import type { Trial } from '@core/lab/plan'
import type { BotFault, WatchedGame } from '@core/lab/bot-fault'
import type { Match } from '@core/match/match'
import { request } from '../../state/bridge'
import { warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { go, navigation } from '../navigation.svelte'

/** A match has no room for a bot's words, which are never stored. */
const watchedGames = new WeakMap<Match, WatchedGame>()

export function watchedAs(match: Match): WatchedGame | undefined {
  return watchedGames.get(match)
}

function open(watched: WatchedGame, title: string): void {
  watchedGames.set(watched.match, watched)
  void go({ name: 'review', match: watched.match, title, back: navigation.screen })
}

/** Plays the game again. `index` counts from 0. */
export function watch(trial: Trial, index: number): void {
  const from = navigation.screen
  request('lab:watch', { trial, index }).then((watched) => {
    if (navigation.screen === from) open(watched, t.lab.replayOf(index + 1))
  }, warnOf)
}

/** At the move that the bot failed to make. */
export function watchFault(fault: BotFault): void {
  open({ match: fault.match, notes: [], fault }, fault.bot)
}
