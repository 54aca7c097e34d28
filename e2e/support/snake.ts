import { playOut } from '@core/contract/play-out'
import { safeRouteToFruit } from '@core/games/snake/bots/routes'
import { snake } from '@core/games/snake/rules'
import { pathOf } from '@core/games/snake/rules/path'

/** Takes the coach's way to so many fruit, a move each, and then goes straight on until it crashes. */
function playRun(fruit: number, chosen: object) {
  const options = { ...snake.defaults.options, ...chosen }
  const steer = ({ arena }) => (arena.length > fruit ? arena.heading : pathOf(safeRouteToFruit(arena)))
  const { state, moves } = playOut(snake, options, [steer], 1)
  return { state, match: { game: 'snake', options, seats: ['person'], seed: 1, moves } }
}

/** A person's match, just after the last of so many fruit. */
export function runTo(fruit: number, chosen: object) {
  const { match } = playRun(fruit, chosen)
  return { ...match, moves: match.moves.slice(0, fruit) }
}

/** The same to its end, as a line of the history. */
export function finishedRun(id: string, fruit: number, chosen: object, more: object = {}) {
  const { state, match } = playRun(fruit, chosen)
  const record = { format: 1, id, rulesVersion: 1, assisted: false, startedAt: 0, cursor: match.moves.length }
  const entry = { format: 1, endedAt: Date.UTC(2026, 11, 20), outcome: snake.outcome(state) }
  return `${JSON.stringify({ ...entry, match: { ...record, ...match, ...more } })}\n`
}
