/** What the lessons say of their positions, checked against the rules. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { cellsOf, completing } from '../../grid'
import { after, boardWinner, canWinBoard, canWinGame, freeIn, marksIn, winnerOf } from '../position'
import { ultimate } from '../rules'

const all = walkAll(ultimate, lessons)
/** Expects the right moves to be just those that lead to such a position. */
const rightAre = ({ state, moves, right }, holds) =>
  expect(moves.filter((square) => holds(after(state.position, square)))).toEqual(right)

test('in every position the sides have had their turns, and O has just moved', () => {
  for (const { state } of Object.values(all).flat()) {
    const [xs, os] = [0, 10].map(
      (from) => state.position.marks.slice(from, from + 10).flatMap(cellsOf).length,
    )
    expect([os - xs, state.position.mover]).toEqual([state.starter, 0])
  }
})

test('the first lesson is sent back to the centre twice, wins it, and then wins a game', () => {
  const [{ steps, end }, last] = all.first
  expect(steps.slice(1).map(({ state }) => cellsOf(state.position.playable))).toEqual([[5], [5]])
  expect(boardWinner(end.position, 5)).toBe(0)
  rightAre(last, (next) => winnerOf(next) === 0)
})

test('just the right moves send O where it can win nothing', () => {
  rightAre(all.sending[0], (next) => !canWinBoard(next))
  rightAre(all.sending[1], (next) => !canWinGame(next))
  expect(canWinBoard(all.sending[1].state.position)).toBe(true)
  rightAre(all['free-move'][1], (next) => !canWinBoard(next))
})

test('a free move wins a board, and the forks are forks', () => {
  const [[free], [small, large]] = [all['free-move'], all['two-ways']]
  for (const { state } of [free, large]) expect(state.position.playable).toBe(state.position.open)
  rightAre(free, (next) => next.won[0] !== 0)
  rightAre(small, (next) => cellsOf(completing(marksIn(next, 0, 4)) & freeIn(next, 4)).length > 1)
  rightAre(large, (next) => cellsOf(completing(next.won[0]) & next.open).join() === '2,9')
})
