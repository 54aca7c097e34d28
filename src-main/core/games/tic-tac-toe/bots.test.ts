import { expect, test } from 'vitest'
import { computers } from './bots'
import { freeCells, sidesOf } from './position'
import { ticTacToe } from './rules'

/** Every move that a computer might make, seen by listening to what it picks from. */
function choicesOf(name, state) {
  let choices
  computers[name](ticTacToe.view(state, ticTacToe.turn(state)), { pick: (items) => (choices = items)[0] })
  return choices
}

const then = (state, cell) => ({ ...state, moves: [...state.moves, cell] })

/** Each position in which there is a move to make. */
function openPositions(variant = 'plain') {
  const found = new Map()
  function visit(state) {
    const key = JSON.stringify(sidesOf(state))
    if (found.has(key) || ticTacToe.outcome(state)) return
    found.set(key, state)
    for (const cell of freeCells(state)) visit(then(state, cell))
  }
  visit({ variant, starter: 0, moves: [] })
  return [...found.values()]
}

test('A, B and C keep to their rules in every position', () => {
  const positions = openPositions()
  expect(positions).toHaveLength(4520)
  for (const state of positions) {
    const free = freeCells(state)
    const corners = free.filter((cell) => [1, 3, 7, 9].includes(cell))
    const ownMoves = Math.floor(state.moves.length / 2)
    const ofParity = free.filter((cell) => cell % 2 !== ownMoves % 2)
    expect(['a', 'b', 'c'].map((name) => choicesOf(name, state))).toEqual([
      free,
      free.includes(5) ? [5] : corners.length > 0 ? corners : free,
      ofParity.length > 0 ? ofParity : free,
    ])
  }
})

/** The chance of a result for Perfect, as X, over all its own choices and all of A's. */
function chanceOf(result, state) {
  const outcome = ticTacToe.outcome(state)
  if (outcome) return outcome.results[0] === result ? 1 : 0
  const choices = choicesOf(ticTacToe.turn(state) === 0 ? 'perfect' : 'a', state)
  return choices.reduce((sum, cell) => sum + chanceOf(result, then(state, cell)), 0) / choices.length
}

test.each([
  ['starts', 0, 191 / 192],
  ['does not start', 1, 866 / 945],
])('when Perfect %s it never loses, and beats A as often as can be', (_, starter, wins) => {
  expect(chanceOf('loss', { variant: 'plain', starter, moves: [] })).toBe(0)
  expect(chanceOf('win', { variant: 'plain', starter, moves: [] })).toBeCloseTo(wins, 12)
})

test('Perfect takes a line rather than a slower win', () => {
  expect(choicesOf('perfect', { variant: 'plain', starter: 0, moves: [1, 2, 5, 8] })).toEqual([9])
})

test.each(['plain', 'misere', 'vanishing'])(
  'Tactical sees one move ahead in %s, and is otherwise B',
  (variant) => {
    const resultOf = (state, seat) => ticTacToe.outcome(state)?.results[seat]
    for (const state of openPositions(variant)) {
      const [seat, free, choices] = [ticTacToe.turn(state), freeCells(state), choicesOf('tactical', state)]
      const wins = free.filter((cell) => resultOf(then(state, cell), seat) === 'win')
      const safe = free.filter((cell) => {
        const next = then(state, cell)
        if (ticTacToe.outcome(next)) return resultOf(next, seat) !== 'loss'
        return freeCells(next).every((reply) => resultOf(then(next, reply), seat) !== 'loss')
      })
      if (wins.length > 0) expect(choices).toEqual(wins)
      else if (safe.length === free.length) expect(choices).toEqual(choicesOf('b', state))
      else if (safe.length > 0) expect(safe).toEqual(expect.arrayContaining(choices))
    }
  },
)

test.each([0, 1])('in misère Perfect never loses, when seat %i starts', (starter) => {
  expect(chanceOf('loss', { variant: 'misere', starter, moves: [] })).toBe(0)
})
