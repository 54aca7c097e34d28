/** What sets the best move apart from another, the weightiest difference first. */
import { effectsOf } from './effects'
import type { ultimateWords } from './messages'
import { boardOf, cellOf, type Position } from './position'
import type { Candidate } from './search'

type Words = ReturnType<typeof ultimateWords>['coach']

export interface Reason {
  nudge: string
  text: string
}

export function reasonFor(position: Position, best: Candidate, other: Candidate, words: Words): Reason {
  const [ours, theirs] = [effectsOf(position, best.square), effectsOf(position, other.square)]
  const board = boardOf(best.square)
  const where = [boardOf(other.square), cellOf(other.square)] as const
  const sending = (text: string): Reason => ({ nudge: words.nudgeSending, text })
  if (ours.winsGame) return { nudge: words.nudgeLine, text: words.winsGame }
  if (theirs.givesGame && !ours.givesGame) return sending(words.givesGame(...where))
  if (best.proven === 'win')
    return {
      nudge: words.nudgeWin,
      text: ours.givesChoice ? words.forcesWin : words.sendsToLose(cellOf(best.square)),
    }
  if (other.proven === 'loss') return sending(words.loses(...where))
  if (ours.winsBoard && !theirs.winsBoard) return { nudge: words.nudgeBoard, text: words.winsBoard(board) }
  if (theirs.givesBoard && !ours.givesBoard) return sending(words.givesBoard(...where))
  if (theirs.givesChoice && !ours.givesChoice) return sending(words.givesChoice(...where))
  if (ours.blocks && !theirs.blocks) return { nudge: words.nudgeBlock, text: words.blocks(board) }
  if (ours.threatens && !theirs.threatens) return { nudge: words.nudgeThreat, text: words.threatens(board) }
  return sending(words.furtherAhead(...where, best.points, other.points))
}
