import { PERSON, type Outcome, type Seat } from '@core/game'
import type { Match, Replay, Step } from '@core/match'
import { seatNames } from '@core/messages'
import type { Company, GameUi } from '../../games/contract'
import { t } from '../../state/profile.svelte'

/** A moment in a match, as the screen is given it. It shares nothing mutable with the state. */
export interface Position {
  match: Match
  steps: readonly Step[]
  /** Events of the deal itself. */
  opening: readonly unknown[]
  seat: Seat
  view: unknown
  turn: Seat | undefined
  outcome: Outcome | undefined
  latest: readonly unknown[]
}

export function openingOf({ game, opening }: GameUi, match: Match): unknown[] {
  return opening?.(game.start(match.options, match.seats.length, match.seed)) ?? []
}

export function positionOf(
  { game }: GameUi,
  match: Match,
  { state, steps }: Replay,
  { opening, latest }: Pick<Position, 'opening' | 'latest'>,
): Position {
  const turn = game.turn(state)
  // Where people share the keyboard, the board is shown to the one whose turn it is.
  const seat =
    turn !== undefined && match.seats[turn] === PERSON ? turn : Math.max(0, match.seats.indexOf(PERSON))
  return {
    match,
    steps: [...steps],
    opening,
    seat,
    view: game.view(state, seat),
    turn,
    outcome: game.outcome(state),
    latest,
  }
}

export function companyOf({ game, seats }: Pick<Match, 'game' | 'seats'>): Company {
  return { seats, names: seatNames(t, game, seats) }
}

export function describeEvents(ui: GameUi, match: Match, events: readonly unknown[]): string[] {
  const company = companyOf(match)
  return events.flatMap((event) => ui.describeEvent(event, company) ?? [])
}

/** "You win", or who did. */
export function headline(match: Match, { results }: Outcome): string {
  const { seats, names } = companyOf(match)
  if (seats.filter((seat) => seat === PERSON).length === 1)
    return t.table.results[results[seats.indexOf(PERSON)]]
  if (results.includes('win')) return t.table.winner(names[results.indexOf('win')])
  return results.includes('draw') ? t.table.results.draw : t.table.gameOver
}
