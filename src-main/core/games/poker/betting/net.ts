/** Chips won or lost, as a match's outcome and as the Lab's measure. */
import type { PlayerFigures } from '@core/contract/experiment'
import type { Outcome } from '@core/contract/game'
import type { Moments } from '@core/contract/moments'
import type { Seat } from '@core/contract/seats'

/** The highest score wins. */
export function outcomeOf(scores: number[]): Outcome {
  const best = Math.max(...scores)
  const shared = scores.indexOf(best) !== scores.lastIndexOf(best)
  return { results: scores.map((score) => (score < best ? 'loss' : shared ? 'draw' : 'win')), scores }
}

/** A tie is a draw. */
export function soleWinner(leaders: Seat[]): Seat[] {
  return leaders.length === 1 ? leaders : []
}

/** From the figures `net` and `hands`. */
export function netPerHand(figures: PlayerFigures): Moments {
  const { count, sum: chips, squares, min, max } = figures('net')
  const hands = Math.max(1, figures('hands').max)
  return { count, sum: chips / hands, squares: squares / hands ** 2, min: min / hands, max: max / hands }
}
