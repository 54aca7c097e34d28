/** What a run is called, and what was played in it. */
import { gameWords } from '@core/games'
import type { Trial } from '@core/lab/plan'
import type { RunSummary } from '@core/lab/run'
import { rulesInWords } from '@core/lab/variants'
import { seatNames } from '@core/seating/seat-names'
import { t } from '../../state/profile.svelte'
import { lab } from './lab.svelte'

const MOST_NAMED = 10

export function titleOf({ title, question }: Pick<RunSummary, 'title' | 'question'>): string {
  return title || t.lab.questions[question]
}

export function lineupText({ game, players }: Pick<Trial, 'game' | 'players'>): string {
  const names =
    players.length > MOST_NAMED
      ? t.lab.within(t.lab.players, t.formats.number(players.length))
      : seatNames(t, game, players).join(', ')
  return `${gameWords(t, game).name} · ${names}`
}

export function setupText(trial: Trial): string {
  const rules = rulesInWords(t, trial, lab.offerOf(trial.game))
  return [lineupText(trial), ...rules, ...(trial.fixedSeats ? [t.lab.fixedSeats] : [])].join(' · ')
}

/** Enough to play it again. */
export function captionOf(trial: Trial, games: number): string {
  return [setupText(trial), t.lab.gameCount(games), t.lab.within(t.lab.seed, String(trial.seed))].join(' · ')
}
