/** Replays of a run's games, with what any bots in them said. */
import { gameById } from '@core/games'
import { gameOf } from '@core/lab/deals'
import type { Trial } from '@core/lab/plan'
import type { BotFault, WatchedGame } from '@core/lab/bot-fault'
import { Referee } from '@core/match/referee'
import { request } from '../../state/bridge'
import { warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { go, navigation } from '../navigation.svelte'

function open(watched: WatchedGame, title: string): void {
  void go({ name: 'review', match: watched.match, watched, title, back: navigation.screen })
}

/** Plays the game again, to be seen from the seat of the player at `place` in the line-up. `index` counts from 0. */
export function watch(trial: Trial, index: number, place?: number): void {
  const from = navigation.screen
  const own = place !== undefined && { seat: gameOf(trial, index).seating.indexOf(place) }
  request('lab:watch', { trial, index }).then((watched) => {
    if (navigation.screen === from) open({ ...watched, ...own }, t.lab.replayOf(index + 1))
  }, warnOf)
}

/** At the move that the bot failed to make. */
export function watchFault(fault: BotFault): void {
  const { match, bot } = fault
  open({ match, notes: [], fault, seat: new Referee(gameById(match.game), match).turn }, bot)
}
