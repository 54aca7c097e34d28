/** The job behind `parlour puzzle`. */
import { makePuzzle, walkThrough, type Puzzle } from '@core/games/mastermind/coach/puzzles'
import type { PuzzleDeal } from '@core/games/mastermind/puzzle'
import type { JobContext } from '../pool/protocol'

export function makePuzzles(deals: PuzzleDeal[], { t }: JobContext): (Puzzle & { steps: string[] })[] {
  return deals.map((deal) => {
    const puzzle = makePuzzle(deal)
    return { ...puzzle, steps: walkThrough(deal, puzzle, t) }
  })
}
