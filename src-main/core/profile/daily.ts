/** The daily challenge: one Mastermind for everyone on a calendar date, written `2026-12-25`. */
import { withAbsent, type Options } from '@core/contract/options'
import { PERSON } from '@core/contract/seats'
import { gameById } from '@core/games'
import type { GameSummary } from './history/entry'
import type { GameDeal } from '@core/match/match'
import { deriveSeed } from '@core/contract/random'

export const DAILY_GAME = 'mastermind'

/** Spelled out, so that no change of defaults can change a day's puzzle. */
const DAILY_OPTIONS: Options = {
  mode: 'breaker',
  positions: 4,
  attempts: 10,
  cheating: false,
  colours: 8,
  repeats: true,
  maxRandomDraws: 100,
}
const DAILY_SEED = 0x9a51_0b3d
/** Whoever practises past midnight has not begun a new day. */
const PRACTICE_DAY_BEGINS = 4
const DAY_MS = 86_400_000

export function dailyDeal(date: string): GameDeal {
  const seed = deriveSeed(DAILY_SEED, Number(date.replaceAll('-', '')))
  return {
    game: DAILY_GAME,
    rulesVersion: 1,
    options: withAbsent(gameById(DAILY_GAME).fields, DAILY_OPTIONS),
    seats: [PERSON],
    seed,
  }
}

/** The date on the player's own calendar. */
export function calendarDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7
}

/** The date by which cards fall due. */
export function practiceDate(moment: Date): string {
  return addDays(calendarDate(moment), moment.getHours() < PRACTICE_DAY_BEGINS ? -1 : 0)
}

/** Only the first try at a day's challenge counts. `games` come oldest first. */
export function firstTries(games: readonly GameSummary[]): Map<string, GameSummary> {
  const tries = new Map<string, GameSummary>()
  for (const game of games) if (game.daily && !tries.has(game.daily)) tries.set(game.daily, game)
  return tries
}

/** Days in a row won on the day and without help, up to today, or to yesterday while today's is still to be played. */
export function dailyStreak(tries: ReadonlyMap<string, GameSummary>, today: string): number {
  let streak = 0
  for (let date = tries.has(today) ? today : addDays(today, -1); ; date = addDays(date, -1)) {
    const game = tries.get(date)
    if (game?.result !== 'win' || game.assisted || game.late) return streak
    streak++
  }
}

/** How many challenges were solved in each number of guesses, from 1, and last how many were not. Only those that could count for a streak do. */
export function guessSpread(tries: ReadonlyMap<string, GameSummary>): number[] {
  const attempts = Number(DAILY_OPTIONS.attempts)
  const spread = Array<number>(attempts + 1).fill(0)
  for (const { result, score, assisted, late } of tries.values())
    if (!assisted && !late) spread[result === 'win' ? Math.min(score, attempts) - 1 : attempts]++
  return spread
}
