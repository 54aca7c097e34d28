/** What the lessons say of their positions, checked against every code. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { plusMinus } from '../rules'
import { digitRange, scoreSigns } from '../signs'

const all = walkAll(plusMinus, lessons)
const rangesOf = ({ puzzles }) => [0, 1, 2, 3].map((at) => digitRange(puzzles[0].rows, at))
const written = (state) =>
  rangesOf(state)
    .map(({ low, high }) => `${low}-${high}`)
    .join(' ')

function rightAre({ state, moves, right }, holds) {
  const ranges = rangesOf(state)
  expect(moves.filter(({ code }) => ranges.every((range, at) => holds(Number(code[at]), range)))).toEqual(
    right,
  )
}

test('the ranges are those that are spoken of', () => {
  expect(all.first[0].steps.slice(1).map(({ state }) => written(state))).toEqual([
    '6-9 0-4 5-5 0-4',
    '8-9 2-2 5-5 0-1',
    '8-8 2-2 5-5 1-1',
  ])
  expect(
    [all.halving[1].state, all.halving[1].end, ...all['all-at-once'].map(({ state }) => state)].map(written),
  ).toEqual(['5-9 5-9 5-9 5-9', '8-9 5-6 8-9 5-6', '5-9 0-4 0-3 6-9', '5-6 2-3 8-9 0-0'])
})

test('where a guess that fits is asked for, just those are right', () => {
  for (const step of [all.first[0].steps[3], ...all.reading, all['all-at-once'][1]])
    rightAre(step, (digit, { low, high }) => low <= digit && digit <= high)
})

test('where the middle is asked for, just the middles are right', () => {
  for (const step of [...all.halving, all['all-at-once'][0], all.duel[0].steps[2]])
    rightAre(step, (digit, { low, high }) => Math.abs(2 * digit - low - high) <= 1)
})

test('the maker scores truly, and the duel is won', () => {
  for (const { state, right } of all.maker[0].steps.slice(1))
    expect(right).toEqual([{ type: 'feedback', feedback: scoreSigns('2580', state.pending) }])
  expect(plusMinus.outcome(all.duel[0].end).results).toEqual(['win', 'loss'])
})
