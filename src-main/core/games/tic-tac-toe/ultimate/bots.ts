import type { Computer } from '@core/contract/computer'
import { effectsOf, type Effects } from './effects'
import { ultimateWords } from './messages'
import { legalSquares } from './position'
import type { COMPUTERS, Ultimate } from './rules'
import { FULL_EFFORT, search } from './search'

/** What Tactical looks for, the most pressing first. Each narrows its choice, unless it would leave none. */
const WISHES: readonly ((effects: Effects) => boolean)[] = [
  ({ winsGame }) => winsGame,
  ({ givesGame }) => !givesGame,
  ({ winsBoard }) => winsBoard,
  ({ givesBoard }) => !givesBoard,
  ({ blocks }) => blocks,
]

/** Play-outs a move. */
const PLANNERS_EFFORT = 150

export function searcher(effort: number): Computer<Ultimate> {
  return ({ position }, random, explain) => {
    const { candidates, playOuts } = search(position, effort, random)
    const [{ square, points, proven }] = candidates
    explain?.((t) => {
      const { reasons } = ultimateWords(t)
      return proven ? reasons.proven[proven] : reasons.searched(points, playOuts)
    })
    return square
  }
}

export const computers: Record<(typeof COMPUTERS)[number], Computer<Ultimate>> = {
  a({ position }, random, explain) {
    const squares = legalSquares(position)
    explain?.((t) => ultimateWords(t).reasons.among(squares.length))
    return random.pick(squares)
  },

  tactical({ position }, random, explain) {
    const moves = legalSquares(position).map((square) => ({ square, effects: effectsOf(position, square) }))
    const choices = WISHES.reduce((left, wish) => {
      const granted = left.filter(({ effects }) => wish(effects))
      return granted.length > 0 ? granted : left
    }, moves)
    explain?.((t) => ultimateWords(t).reasons.among(choices.length))
    return random.pick(choices).square
  },

  planner: searcher(PLANNERS_EFFORT),
  expert: searcher(FULL_EFFORT),
}
