/** A run of games between the same people. */
import type { Outcome } from '@core/contract/game'
import { gameById } from '@core/games'
import type { Match } from './match'

export type Company = Pick<Match, 'seats' | 'people' | 'wins' | 'owner'>

const winsIn = (outcome: Outcome | undefined, seat: number): number =>
  Number(outcome?.results[seat] === 'win')

/** By seat, with this game once it has an outcome. */
export function runningScore({ seats, wins }: Company, outcome: Outcome | undefined): number[] {
  return seats.map((_, seat) => Math.max(0, (wins?.[seat] ?? 0) + winsIn(outcome, seat)))
}

/** The `wins` that bring the running score to nought, which have to cancel a win that this game has given. */
export function clearedWins({ seats }: Company, outcome: Outcome | undefined): number[] {
  return seats.map((_, seat) => 0 - winsIn(outcome, seat))
}

/** After a game that was played out, everyone moves up a seat, so that another starts. In real time all start at once. */
export function reseated<Item>({ game }: Match, outcome: Outcome | undefined, bySeat: Item[]): Item[] {
  return outcome && !gameById(game).pacing.realTime ? [...bySeat.slice(1), bySeat[0]] : bySeat
}

export function rematch(match: Match, outcome: Outcome | undefined): Company {
  return {
    owner: match.owner,
    seats: reseated(match, outcome, match.seats),
    people: match.people && reseated(match, outcome, match.people),
    wins: reseated(match, outcome, runningScore(match, outcome)),
  }
}
