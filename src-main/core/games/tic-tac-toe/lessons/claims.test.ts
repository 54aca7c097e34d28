/** What the lessons say of their positions, checked by the solver. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { after, freeCells, lineCells, resultOf, threatenedCells, vanishingCell } from '../position'
import { ticTacToe, winnerOf } from '../rules'
import { prospectOf } from '../solve'

const all = walkAll(ticTacToe, lessons)
const holding = ({ state, moves }) => moves.filter((cell) => prospectOf(state, cell) !== 'loss')
const forking = ({ state, moves }) => moves.filter((cell) => threatenedCells(after(state, cell)).length > 1)

test('the first lesson makes two in a line, has one block, and wins', () => {
  const [{ steps, end }] = all.first
  expect(threatenedCells(after(steps[1].state, 3))).toEqual([7])
  expect([threatenedCells(steps[2].state), lineCells(steps[3].state), winnerOf(end)]).toEqual([[4], [6], 0])
})

test('the right moves are the forks, and they win', () => {
  const [block, find] = all.forks
  expect([threatenedCells(block.state), forking(block), winnerOf(block.end)]).toEqual([[7], block.right, 0])
  expect(forking(find)).toEqual(find.right)
  for (const cell of find.right) expect(prospectOf(find.state, cell)).toBe('win')
})

test('against a fork and against an opening, just the right moves do not lose', () => {
  for (const scene of [...all['blocking-forks'], ...all.openings]) {
    expect(holding(scene)).toEqual(scene.right)
    for (const cell of scene.right) expect(prospectOf(scene.state, cell)).toBe('draw')
  }
})

test('in misère only the centre holds, and mirroring never loses', () => {
  const [scene] = all.misere
  const last = scene.steps[3].state
  expect([holding(scene), resultOf(after(last, 7)), lineCells(after(last, 6))]).toEqual([[5], 'win', [3, 7]])
  expect(winnerOf(scene.end)).toBe(0)
  const mirrors = (position) =>
    freeCells(position).every((cell) => {
      const [theirs, own] = [after(position, cell), after(after(position, cell), 10 - cell)]
      return resultOf(theirs) ? true : resultOf(own) ? resultOf(own) === 'draw' : mirrors(own)
    })
  expect(mirrors(after(scene.state, 5))).toBe(true)
})

test('the mark that vanishes is part of no line', () => {
  const [{ steps, end }] = all.vanishing
  expect([vanishingCell(steps[1].state), lineCells(steps[1].state), winnerOf(end)]).toEqual([1, [9], 0])
})
