/** Every judgement is exact. The unit is the point: 1 for a win and a half for a draw. */
import { sum } from '@core/contract/arithmetic'
import type { Coach, Hint } from '@core/contract/coach'
import type { Result } from '@core/contract/game'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import type { Cell } from './grid'
import { ticTacToeWords } from './messages'
import { after, freeCells, lineCells, threatenedCells, vanishingCell, type Position } from './position'
import { nextSeat, type TicTacToe } from './rules'
import { bestCells, pliesLeft, prospect, prospectOf, winChance } from './solve'

type Words = ReturnType<typeof ticTacToeWords>['coach']

const POINTS: Record<Result, number> = { win: 1, draw: 0.5, loss: 0 }
const LIMITS: GradeLimits = { inaccuracy: 0.5, mistake: 0.5, blunder: 1 }

function pointsFor(view: TicTacToe['view']): number {
  const movers = POINTS[prospect(view)]
  return nextSeat(view) === view.seat ? movers : 1 - movers
}

function cellsThat(position: Position, result: Result): Cell[] {
  return freeCells(position).filter((cell) => prospectOf(position, cell) === result)
}

/** The threat that a move makes on a cell which the other side must leave, and so cannot block. */
function unblockableAfter(position: Position, cell: Cell): Cell | undefined {
  const next = after(position, cell)
  return threatenedCells(next).find((threat) => threat === vanishingCell(next))
}

/** What a losing move allows, in words. */
function punishment(position: Position, cell: Cell, words: Words): string {
  const plies = pliesLeft(position, cell)
  if (plies === 1) return words.misere.ownLine(cell)
  const next = after(position, cell)
  const [reply] = bestCells(next)
  if (plies === 2) return words.allowsLine(cell, reply)
  if (position.variant === 'misere') return words.misere.allowsSqueeze(cell, reply)
  if (position.variant === 'vanishing') {
    const threat = unblockableAfter(next, reply)
    return threat
      ? words.vanishing.allowsUnblockable(cell, reply, threat)
      : words.vanishing.allowsWin(cell, reply, plies / 2)
  }
  const threats = threatenedCells(after(next, reply))
  return threats.length > 1 ? words.allowsFork(cell, reply, threats) : words.allowsAttack(cell, reply)
}

/** How a winning move wins, in words. */
function winningPlan(position: Position, cell: Cell, words: Words): string {
  const plies = pliesLeft(position, cell)
  if (plies === 1) return words.completes(cell)
  if (position.variant === 'misere') return plies === 2 ? words.misere.squeezes(cell) : words.prepares(cell)
  if (position.variant === 'vanishing') {
    const threat = unblockableAfter(position, cell)
    return threat ? words.vanishing.unblockable(cell, threat) : words.vanishing.winsIn(cell, (plies - 1) / 2)
  }
  const threats = threatenedCells(after(position, cell))
  return threats.length > 1 ? words.forks(cell, threats) : words.prepares(cell)
}

function winningNudge(position: Position, best: Cell, words: Words): string {
  if (position.variant === 'misere') return words.misere.nudgeWin
  if (lineCells(position).length > 0) return words.nudgeLine
  if (position.variant === 'vanishing') return words.vanishing.nudgeWin
  return threatenedCells(after(position, best)).length > 1 ? words.nudgeFork : words.nudgeLaterFork
}

function advice(position: Position, best: Cell, words: Words): Pick<Hint, 'nudge' | 'reason'> {
  const result = prospect(position)
  if (result === 'win')
    return { nudge: winningNudge(position, best, words), reason: winningPlan(position, best, words) }
  if (result === 'loss') return { nudge: words.nudgeLost, reason: punishment(position, best, words) }
  const [losing, free] = [cellsThat(position, 'loss'), freeCells(position)]
  const isOnlyMove = losing.length === free.length - 1
  if (position.variant !== 'misere' && isOnlyMove && threatenedCells(position).includes(best))
    return { nudge: words.nudgeBlock, reason: words.threatened(best) }
  if (losing.length === 0) {
    const setsTrap = free.some((cell) => winChance(position, cell) < winChance(position, best))
    return setsTrap
      ? { nudge: words.nudgeLevel, reason: words.level }
      : { nudge: words.nudgeAny, reason: words.allDraw }
  }
  return {
    nudge: words.nudgeCare(losing.length, free.length),
    reason: punishment(position, losing[0], words),
  }
}

function answer(position: Position, best: Cell, words: Words): string {
  if (prospect(position) === 'loss') return words.holdOut(best)
  const outcomes = (['win', 'draw', 'loss'] as const).flatMap((result) => {
    const cells = cellsThat(position, result)
    return cells.length > 0 && cells.length < freeCells(position).length ? words.outcomes[result](cells) : []
  })
  return [words.play(best), ...outcomes].join(' ')
}

function comment(position: Position, played: Cell, best: Cell, words: Words): string {
  const [could, got] = [prospect(position), prospectOf(position, played)]
  if (got === 'win') return winningPlan(position, played, words)
  if (could === 'loss')
    return best === played ? words.alreadyLost : `${words.alreadyLost} ${words.longer(best)}`
  if (got === could) {
    const losing = cellsThat(position, 'loss')
    return losing.length === 0 ? words.allDraw : words.holdsDraw(losing)
  }
  if (could === 'win') return `${words.missedWin} ${winningPlan(position, best, words)}`
  const saves = words.saves(cellsThat(position, 'draw'))
  return `${words.losingMove} ${punishment(position, played, words)} ${saves}`
}

export const coach: Coach<TicTacToe> = {
  scale: { grain: 0.01, leastStake: 0.4, isChance: true },

  hint(view, { t }) {
    const words = ticTacToeWords(t).coach
    const [move] = bestCells(view)
    return { ...advice(view, move, words), answer: answer(view, move, words), move }
  },

  judge({ view, move }, { t }) {
    const words = ticTacToeWords(t)
    if (freeCells(view).length === 1) return undefined
    const standing = pointsFor(view)
    const earned = POINTS[prospectOf(view, move)]
    const [best] = bestCells(view)
    const losesAtOnce = (cell: Cell): boolean => pliesLeft(view, cell) <= 2
    const hastensLoss = standing === POINTS.loss && losesAtOnce(move) && !losesAtOnce(best)
    const bestMove = earned === standing && !hastensLoss ? move : best
    const worths = freeCells(view).map((cell) => POINTS[prospectOf(view, cell)])
    const stake = standing - sum(worths) / worths.length
    return {
      ...gradeMove({ cost: standing - earned, stake, noise: 0 }, LIMITS),
      standing,
      played: words.cell(move),
      best: words.cell(bestMove),
      bestMove,
      comment: comment(view, move, bestMove, words.coach),
    }
  },

  result: pointsFor,
  luck: () => 0,
}
