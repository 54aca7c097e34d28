import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned } from '@core/testing/pinned'
import { startGame } from '@core/testing/start'
import { CELLS, completeLines, marksOf } from '../grid'
import { computers, searcher } from './bots'
import { engine } from './engine'
import pinned from './match.pinned.json'
import { emptyPosition } from './position'
import { COMPUTERS, ultimate } from './rules'
import { sequences } from './testing/sequences'

const quick = searcher(300)

describeConformance({
  // What is checked here does not depend on strength.
  engine: { ...engine, computers: { ...computers, planner: quick, expert: quick } },
  randomSetup: (random) => ({
    options: { first: random.pick(['x', 'o']) },
    seats: ['expert', random.pick(COMPUTERS)],
  }),
  randomPlayer: computers.a,
  wildMove: (_, random) => random.below(105),
  checkInvariants({ position: { marks, won, open, playable } }) {
    expect(CELLS.filter((board) => marks[board] & marks[10 + board])).toEqual([])
    expect([won[0] & won[1], (won[0] | won[1]) & open, playable & ~open]).toEqual([0, 0, 0])
  },
  runs: 20,
})

test('a recorded match replays', () => expectPinned(ultimate, pinned))

test('the sequences of up to five moves are as many as is known', () => {
  expect([1, 2, 3, 4, 5].map((depth) => sequences(emptyPosition(0), depth))).toEqual([
    81, 720, 6336, 55_080, 473_256,
  ])
})

/** The rules over again, from the list of moves and with no bit sets to keep up. */
function byTheBook(moves) {
  const hasLine = (cells) => completeLines(marksOf(cells)).length > 0
  const holds = (seat, board) => CELLS.filter((cell) => moves.indexOf(10 * board + cell) % 2 === seat)
  const won = [0, 1].map((seat) => CELLS.filter((board) => hasLine(holds(seat, board))))
  const winner = won.findIndex(hasLine)
  const free = CELLS.filter((board) => !won.flat().includes(board))
    .flatMap((board) => CELLS.map((cell) => 10 * board + cell))
    .filter((square) => winner < 0 && !moves.includes(square))
  const sent = free.filter((square) => Math.floor(square / 10) === moves.at(-1) % 10)
  return { legal: sent.length > 0 ? sent : free, winner }
}

test('whole games go by the book, to a win for either side or a draw', () => {
  const random = new Random(1)
  const winners = new Set()
  for (let game = 0; game < 100; game++) {
    const [state, moves] = [startGame(ultimate, { first: 'x' }, 2, 0), []]
    while (!ultimate.outcome(state)) {
      moves.push(random.pick(ultimate.legal(state)))
      ultimate.play(state, moves.at(-1))
      expect(ultimate.legal(state)).toEqual(byTheBook(moves).legal)
    }
    expect(ultimate.outcome(state).results.indexOf('win')).toBe(byTheBook(moves).winner)
    winners.add(byTheBook(moves).winner)
  }
  expect(winners.size).toBe(3)
})

test.each([
  [51, { code: 'closed', board: 5 }],
  [11, { code: 'sentElsewhere', board: 3 }],
  [35, { code: 'taken' }],
  [30, { code: 'noSuchCell' }],
  [3, { code: 'noSuchCell' }],
  [10 * 2 ** 32 + 31, { code: 'noSuchCell' }],
])('square %i is refused once X has won the centre and sent O to board 3', (square, rejection) => {
  const state = startGame(ultimate, { first: 'o' }, 2, 0)
  for (const move of [35, 51, 15, 52, 25, 53]) ultimate.play(state, move)
  expect(ultimate.check(state, square)).toEqual(rejection)
})
