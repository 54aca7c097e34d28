import { expect, test } from 'vitest'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned } from '@core/testing/pinned'
import { startGame } from '@core/testing/start'
import { computers } from './bots'
import { engine } from './engine'
import { CELLS } from './grid'
import pinned from './match.pinned.json'
import { sidesOf, standing, VARIANTS } from './position'
import { COMPUTERS, linesMade, ticTacToe } from './rules'

const stateAfter = (moves, variant = 'plain', starter = 0) => ({ variant, starter, moves })

describeConformance({
  engine,
  randomSetup: (random) => ({
    options: { first: random.pick(['x', 'o']), variant: random.pick(VARIANTS) },
    seats: [random.pick(COMPUTERS), random.pick(COMPUTERS)],
  }),
  randomPlayer: computers.a,
  wildMove: (_, random) => random.below(11),
  checkInvariants: (state) => expect(new Set(standing(state)).size).toBe(standing(state).length),
})

test('a recorded match replays', () => expectPinned(ticTacToe, pinned))

test('there are 255,168 games and 5,478 positions', () => {
  const endings = { win: 0, loss: 0, draw: 0 }
  const positions = new Set()
  const state = startGame(ticTacToe, ticTacToe.defaults.options, 2, 0)
  function explore() {
    const { mine, theirs } = sidesOf(state)
    positions.add(mine * 1024 + theirs)
    const outcome = ticTacToe.outcome(state)
    if (outcome) return void endings[outcome.results[0]]++
    for (const cell of CELLS.filter((cell) => !state.moves.includes(cell))) {
      ticTacToe.play(state, cell)
      explore()
      state.moves.pop()
    }
  }
  explore()
  expect(endings).toEqual({ win: 131_184, loss: 77_904, draw: 46_080 })
  expect(positions.size).toBe(5478)
}, 30_000)

test('a line made by the ninth move is a win, not a draw', () => {
  const state = stateAfter([1, 2, 3, 4, 6, 7, 8, 5, 9])
  expect(ticTacToe.outcome(state)?.results).toEqual(['win', 'loss'])
  expect(linesMade(state)).toEqual([[3, 6, 9]])
})

test('O can start', () => {
  expect(ticTacToe.turn(startGame(ticTacToe, { first: 'o', variant: 'plain' }, 2, 0))).toBe(1)
  expect(ticTacToe.outcome(stateAfter([1, 4, 2, 5, 3], 'plain', 1))?.results).toEqual(['loss', 'win'])
})

test.each([
  [5, { code: 'taken', cell: 5 }],
  [0, { code: 'noSuchCell' }],
  [10, { code: 'noSuchCell' }],
])('cell %i is refused after 5', (cell, rejection) => {
  expect(ticTacToe.check(stateAfter([5]), cell)).toEqual(rejection)
})

test('in misère, three in a row loses', () => {
  expect(ticTacToe.outcome(stateAfter([1, 4, 2, 5, 3], 'misere'))?.results).toEqual(['loss', 'win'])
})

test('a fourth mark removes the oldest, which makes no line and whose cell is free only afterwards', () => {
  const state = stateAfter([1, 5, 2, 4, 9, 7], 'vanishing')
  expect(ticTacToe.check(state, 1)).toEqual({ code: 'notYetGone', cell: 1 })
  expect(ticTacToe.play(state, 3)).toEqual([{ seat: 0, cell: 3, vanished: 1 }])
  expect(ticTacToe.legal(state)).toEqual([1, 6, 8])
  ticTacToe.play(state, 1)
  expect(ticTacToe.outcome(state)?.results).toEqual(['loss', 'win'])
})

test('the third time that a position stands, with the same side to move, is a draw', () => {
  const round = [1, 2, 3, 4, 8, 9, 6, 7]
  const state = stateAfter([], 'vanishing')
  while (!ticTacToe.outcome(state)) ticTacToe.play(state, round[state.moves.length % round.length])
  expect(ticTacToe.outcome(state)?.results).toEqual(['draw', 'draw'])
  expect(state.moves).toHaveLength(6 + 2 * round.length)
})
