import { isHuman } from '@core/contract/seats'
import { gameWords } from '@core/games'
import { playerName } from '@core/seating/seat-names'
import type { GameSummary } from '@core/profile/history/entry'
import { opponentKey, opponentsOf } from '@core/profile/history/statistics'
import { nameOf } from '../../state/players'
import { profile, t } from '../../state/profile.svelte'

/** "3 × Wise, Dumb" or "Solo". */
export function opponentsLabel(summary: GameSummary): string {
  const opponents = opponentsOf(summary)
  const names = [...new Set(opponents)].map((key) => {
    const seat = summary.seats.findIndex((_, at) => opponentKey(summary, at) === key)
    const person = summary.people?.[seat]
    const player = profile.memory.players.find(({ id }) => id === person?.id)
    const name = isHuman(summary.seats[seat])
      ? (person?.name ?? (player ? nameOf(player) : t.history.anotherPerson))
      : playerName(t, summary.game, key)
    const count = opponents.filter((other) => other === key).length
    return count > 1 ? `${count} × ${name}` : name
  })
  return names.join(', ') || t.history.solo
}

export function modeLabel({ game, options }: Pick<GameSummary, 'game' | 'options'>): string | undefined {
  const { mode, variant } = gameWords(t, game).options
  if (mode) return mode.values?.[String(options.mode)]
  return options.variant === 'plain' ? undefined : variant?.values?.[String(options.variant)]
}

/** The opponents with the mode, in games that have one: "Duel · Expert". */
export function lineupLabel(summary: GameSummary): string {
  return [modeLabel(summary), opponentsLabel(summary)].filter(Boolean).join(' · ')
}

export function scoreLabel({ game, result, score }: GameSummary): string {
  return result === 'abandoned' || (score === 0 && result !== 'finished')
    ? ''
    : gameWords(t, game).score(score)
}

export function dayLabel(time: number): string {
  return new Date(time).toLocaleDateString(profile.language, { day: 'numeric', month: 'short' })
}

export function timeLabel(time: number): string {
  return new Date(time).toLocaleString(profile.language, { dateStyle: 'medium', timeStyle: 'short' })
}

/** A chart's points, labelled by day, or by the clock where all are of one day. */
export function overTime<Item extends { endedAt: number }>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
): { label: string; detail: string; value: number }[] {
  const days = items.map(({ endedAt }) => dayLabel(endedAt))
  const clock = ({ endedAt }: Item): string =>
    new Date(endedAt).toLocaleTimeString(profile.language, { timeStyle: 'short' })
  const labels = new Set(days).size > 1 ? days : items.map(clock)
  return items.map((item, at) => ({
    label: labels[at],
    detail: timeLabel(item.endedAt),
    value: valueOf(item),
  }))
}
