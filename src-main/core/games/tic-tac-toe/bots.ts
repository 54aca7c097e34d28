/** A, B and C go by habit, and never look for a win or a block. Tactical looks one move ahead. */
import type { Computer } from '@core/contract/computer'
import { CELLS, type Cell } from './grid'
import { ticTacToeWords } from './messages'
import { freeCells, lineCells, threatenedCells, type Position } from './position'
import type { COMPUTERS, TicTacToe } from './rules'
import { bestCells, prospectOf, winChance } from './solve'

type Groups = readonly (readonly Cell[])[]

const EDGES = [2, 4, 6, 8]
const ODD = [1, 3, 5, 7, 9]
const CENTRE_FIRST: Groups = [[5], [1, 3, 7, 9], EDGES]

/** Picks at random from the first of its groups that has a free cell. */
function byHabit(groupsFor: (position: Position) => Groups): Computer<TicTacToe> {
  return (view, random, explain) => {
    const free = freeCells(view)
    const groups = groupsFor(view).map((group) => group.filter((cell) => free.includes(cell)))
    const choices = groups.find((group) => group.length > 0) ?? free
    explain?.((t) => ticTacToeWords(t).reasons.habit(choices))
    return random.pick(choices)
  }
}

/** Where a line loses there is nothing to win or block at once, only a line of its own to keep out of. */
function tactics(position: Position): Groups {
  const lines = lineCells(position)
  if (position.variant !== 'misere') return [lines, threatenedCells(position), ...CENTRE_FIRST]
  return CENTRE_FIRST.map((group) => group.filter((cell) => !lines.includes(cell)))
}

export const computers: Record<(typeof COMPUTERS)[number], Computer<TicTacToe>> = {
  a: byHabit(() => [CELLS]),
  b: byHabit(() => CENTRE_FIRST),
  c: byHabit(({ moves }) => (Math.floor(moves.length / 2) % 2 === 0 ? [ODD, EDGES] : [EDGES, ODD])),
  tactical: byHabit(tactics),

  perfect(view, random, explain) {
    const cell = random.pick(bestCells(view))
    explain?.((t) => {
      const { reasons } = ticTacToeWords(t)
      // Where marks vanish, it may be lost from the first move, and its chances look only so far ahead.
      if (view.variant === 'vanishing') return reasons.solved[prospectOf(view, cell)]
      return reasons.perfect(winChance(view, cell))
    })
    return cell
  },
}
