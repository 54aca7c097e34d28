/** What the lessons say of their positions, checked against every code. */
import { expect, test } from 'vitest'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { markedScoring, mastermind, pegScoring } from '../rules'
import { scorePegs } from '../rules/pegs'
import { everyCode } from '../testing/every-code'

const all = walkAll(mastermind, lessons)
const CODES = everyCode({ positions: 4, colours: 6, repeats: true })
const codes = (moves) => moves.map(({ code }) => code)
const pins = ({ puzzles }) => puzzles[0].rows.map(({ feedback }) => `${feedback.exact}${feedback.misplaced}`)

function fitting({ puzzles, options }, count = Infinity) {
  const { score, isSame } = options.eachPeg ? markedScoring : pegScoring
  const rows = puzzles[0].rows.slice(0, count)
  return CODES.filter((code) => rows.every(({ guess, feedback }) => isSame(score(code, guess), feedback)))
}

test('the rows have the pins that are spoken of', () => {
  expect(pins(all.first[0].end)).toEqual(['00', '20', '22', '04', '40'])
  expect(all.easy[0].steps[1].state.puzzles[0].rows[0].feedback.marks).toBe('~~=.')
  expect(
    [...all.reading, ...all.comparing, ...all.placing, all.counting[0]].map(({ state }) =>
      pins(state).join(),
    ),
  ).toEqual(['00', '04', '02,12', '11,01', '00,01,01,01', '04,04,04', '02,02'])
})

test('where the secret, or a guess that fits, is asked for, the right moves are just the codes that fit', () => {
  const asked = [all.first[0].steps[4], all.easy[0].steps[1], all.duel[0].steps[2], all.placing[1]]
  for (const { state, right } of [...asked, ...all.reading, ...all.supposing])
    expect(codes(right)).toEqual(fitting(state))
  expect([CODES.length, all.reading[0].right.length]).toEqual([1296, 16])
})

test('what is deduced holds for every code that fits', () => {
  for (const { state, right } of [...all.counting, ...all.comparing, ...all.placing])
    expect(codes(right)).toEqual(expect.arrayContaining(fitting(state)))
  expect(codes(all.counting[1].right).map((code) => [...code].sort().join(''))).toEqual(
    Array(12).fill('1225'),
  )
})

test('the codes to suppose are those that are listed, and clash as is said', () => {
  expect(fitting(all.supposing[0].state, 1)).toEqual(['5656', '5665', '6556', '6565'])
  expect(fitting(all.supposing[0].state, 2)).toEqual(['5656', '5665'])
  expect(fitting(all.supposing[1].state, 2)).toEqual(['2134', '3214', '4231'])
  expect(['2134', '4231'].map((code) => scorePegs(code, '2564'))).toEqual([
    { exact: 2, misplaced: 0 },
    { exact: 0, misplaced: 2 },
  ])
})

test('the maker scores truly, and the duel is won', () => {
  for (const { state, right } of all.maker[0].steps.slice(1))
    expect(right).toEqual([{ type: 'feedback', feedback: scorePegs('1123', state.pending) }])
  expect(mastermind.outcome(all.duel[0].end).results).toEqual(['win', 'loss'])
})
