/** A frame in words. */
import type { Outcome, Result } from '@core/contract/game'
import { PERSON, type Seat } from '@core/contract/seats'
import { gameById, gameWords } from '@core/games'
import type { Frame } from '@core/match/referee'
import { nameplatesAt, type Nameplate } from '@core/seating/nameplates'
import type { GameUi, Seating } from '../games/contract'
import { t } from '../state/profile.svelte'

type Seated = Pick<Frame, 'game' | 'seats'> & Partial<Pick<Frame, 'people'>>
type SetUp = Seated & Pick<Frame, 'options'>

export function seatingOf({ game, seats, people }: Seated): Seating & { nameplates: Nameplate[] } {
  const nameplates = nameplatesAt(t, game, seats, people)
  return { seats, nameplates, names: nameplates.map(({ name }) => name) }
}

export function describeEvents(ui: GameUi, seated: Seated, events: readonly unknown[]): string[] {
  const seating = seatingOf(seated)
  return events.flatMap((event) => ui.describeEvent(event, seating) ?? [])
}

/** What an outcome is to one seat. A game that is played for a score can be won outright, but never lost. */
export function resultFor(setup: SetUp, { results }: Outcome, seat: Seat): Result | 'finished' {
  const isForScore = gameById(setup.game).scoringSeat?.(setup) !== undefined
  return isForScore && results[seat] !== 'win' ? 'finished' : results[seat]
}

/** "You win", or who did, or the score. */
export function headline(setup: SetUp, outcome: Outcome): string {
  const [{ seats, names }, { results, scores }] = [seatingOf(setup), outcome]
  if (seats.filter((seat) => seat === PERSON).length === 1) {
    const result = resultFor(setup, outcome, seats.indexOf(PERSON))
    if (result !== 'finished') return t.table.results[result]
    const words = gameWords(t, setup.game)
    return (words.finished ?? words.score)(scores[gameById(setup.game).scoringSeat?.(setup) ?? 0])
  }
  if (results.includes('win')) return t.table.winner(names[results.indexOf('win')])
  return results.includes('draw') ? t.table.results.draw : t.table.gameOver
}
