import { expect, test } from 'vitest'
import { callCost } from '../../betting/round'
import { act, dealt } from '../testing/tables'
import { holdem } from '.'
import { raiseRange } from './betting'
import { standingOf } from './standings'

const least = (state) => raiseRange(state, state.turn)?.min
const chips = (state) => state.players.map((player) => player.chips)
const blinds = (state) => state.players.map(({ blind, status }) => (status === 'out' ? '-' : blind))
const told = (events, ...kinds) =>
  events.filter(({ kind }) => kinds.includes(kind)).map(({ kind, seat }) => `${kind} ${seat}`)
const BOARD = '2c7d9hJs3s'

test('a bet of 100, raised to 250, can be raised to 400 at least', () => {
  const state = dealt([1000, 1000, 1000])
  act(state, 'c c c 100 250')
  expect(least(state)).toBe(400)
  expect([399, 400, 990, 991].map((to) => holdem.check(state, { kind: 'raise', to })?.code)).toEqual([
    'too-small',
    undefined,
    undefined,
    'too-large',
  ])
})

test('a short all-in lets only those who have yet to act raise', () => {
  const state = dealt([1000, 1000, 160, 1000])
  act(state, 'c c c c 100 c 150')
  expect(least(state)).toBe(250)
  for (const seat of [0, 1]) {
    act(state, 'c')
    expect([state.turn, holdem.check(state, { kind: 'raise', to: 500 })]).toEqual([
      seat,
      { code: 'not-reopened' },
    ])
  }
})

test('short all-ins that come to a full raise reopen the betting for whoever faces that much', () => {
  const state = dealt([1000, 160, 1000, 210, 1000])
  act(state, 'c c c c c 100 150 c 200 c')
  expect([state.turn, least(state)]).toEqual([0, 300])
  act(state, 'c')
  expect([state.turn, least(state)]).toEqual([2, undefined])
})

test('with the big blind all in for 4, others pay 10, as far as anyone can match it', () => {
  const state = dealt([1000, 4, 1000])
  expect(callCost(state, 2)).toBe(10)
  act(state, 'f')
  expect([state.phase, chips(state)]).toEqual(['run-out', [996, 0, 1000]])
})

test('of two, the button posts the small blind, and acts first before the flop and last after it', () => {
  const state = dealt([1000, 1000])
  expect([state.button, blinds(state), state.turn]).toEqual([1, [10, 5], 1])
  act(state, 'c c')
  expect([state.phase, state.turn]).toEqual(['flop', 0])
})

test.each([
  ['the big blind', [1000, 20, 1000, 1000], '20 f f c', [[0, '-', 10, 0], 0], [[0, '-', 5, 10], 1]],
  ['the small blind', [20, 1000, 1000, 1000], '20 f c f', [['-', 5, 10, 0], 0], [['-', 0, 5, 10], 1]],
  ['the button of three', [1000, 1000, 20], '20 c f', [[10, 5, '-'], 1], [[5, 10, '-'], 0]],
])('when %s is knocked out, the big blind moves on by one', (_, stacks, script, ...expected) => {
  const state = dealt(stacks, {
    hands: stacks.map((stack, seat) => (stack === 20 ? '4c5d' : ['AcAd', 'KcKd', 'QcQd', 'AhAs'][seat])),
    board: BOARD,
  })
  act(state, `${script} n n n`)
  for (const each of expected) {
    act(state, 'n')
    expect([blinds(state), state.button]).toEqual(each)
    while (!state.result) act(state, 'f')
  }
})

test('someone who comes back waits for the big blind, or posts it', () => {
  const state = dealt([1000, 1000, 1000, 1000, 1000], { mode: 'cash' })
  act(state, 'f f f f sit-out:4 n f f f sit-in:4')
  const posting = structuredClone(state)
  act(posting, 'post:4 n')
  expect([blinds(posting), posting.turn, callCost(posting, 4)]).toEqual([[0, 0, 5, 10, 10], 4, 0])
  act(state, 'n')
  expect(blinds(state)).toEqual([0, 0, 5, 10, '-'])
  act(state, 'f f f n')
  expect(blinds(state)).toEqual([0, 0, 0, 5, 10])
})

test('where the board is best for all, each pot is split among those who have a share in it', () => {
  const state = dealt([100, 300, 300], { hands: ['2c3c', '2d3d', '2h3h'], board: 'AsKsQsJsTs' })
  act(state, '300 c c n n n')
  expect(state.result.pots.map(({ amount, winners }) => [amount, winners])).toEqual([
    [300, [0, 1, 2]],
    [400, [1, 2]],
  ])
})

test('a pot of 26 goes 9, 9 and 8, from the left of the button', () => {
  const state = dealt([5, 7, 7, 7], { hands: ['2c3c', 'AcKd', 'AdKh', 'AhKc'], board: 'AsQd9h7s4d' })
  act(state, 'c c n n n')
  expect(chips(state)).toEqual([0, 9, 9, 8])
})

test('of two who are knocked out in one hand, the one who began it with more places higher', () => {
  const state = dealt([100, 200, 1000], { hands: ['KcKd', '4c5d', 'AcAd'], board: BOARD })
  const events = act(state, '1000 c c n n n')
  expect([0, 1, 2].map((seat) => standingOf(state, seat))).toEqual([3, 2, 1])
  expect(events.slice(-2).map(({ place }) => place)).toEqual([3, 2])
  expect(holdem.outcome(state).results).toEqual(['loss', 'loss', 'win'])
})

test('after an all-in the hands are turned up, and the board comes street by street', () => {
  const state = dealt([1000, 500])
  expect(told(act(state, '500 c'), 'show')).toEqual(['show 0', 'show 1'])
  for (const size of [0, 3, 4]) {
    expect([state.board.length, state.result, holdem.pacing.dealersMove(state)]).toEqual([
      size,
      null,
      { kind: 'next' },
    ])
    act(state, 'n')
  }
  expect(state.result.ranking).toHaveLength(2)
})

test.each([
  ['c c c', ['show 0', 'muck 1', 'show 2']],
  ['c 10 c c', ['show 1', 'show 2', 'muck 0']],
])('after a river of %s, hands are shown in order, and beaten ones mucked', (river, expected) => {
  const state = dealt([1000, 1000, 1000], { hands: ['KcKd', 'QcQd', 'AcAd'], board: BOARD })
  expect(told(act(state, `c c c c c 10 c c c c c ${river}`), 'show', 'muck')).toEqual(expected)
})

test('when everyone else folds, the uncalled part is returned, and nothing is shown unless the winner chooses', () => {
  const state = dealt([1000, 1000, 1000])
  expect(act(state, '100 f f')).toContainEqual({ kind: 'refund', seat: 2, amount: 90 })
  expect([chips(state), state.shown]).toEqual([[995, 990, 1015], []])
  expect(holdem.check(state, { kind: 'show', seat: 0 })).toBeDefined()
  act(state, 'show:2')
  expect(holdem.view(state, 0).shown).toEqual([{ seat: 2, cards: state.hands[2] }])
})

test('the big blind’s ante is dead money, which the shortest stack can win whole', () => {
  const state = dealt([1000, 1000, 6], { ante: 'big-blind', hands: ['KcKd', 'QcQd', 'AcAd'], board: BOARD })
  act(state, 'c f n n n')
  expect(chips(state)).toEqual([995, 984, 27])
})

test('blinds rise in a tournament alone', () => {
  const after = (mode) => {
    const state = dealt([1000, 1000], { mode, blinds: 'fast', ante: 'everyone' })
    act(state, Array(10).fill('f n').join(' '))
    return [state.bigBlind, state.players[0].ante]
  }
  expect([after('tournament'), after('cash')]).toEqual([
    [30, 3],
    [10, 1],
  ])
})

test('a cash game goes on for someone who buys in again, and its result is each player’s net', () => {
  const state = dealt([1000, 1000], { mode: 'cash', hands: ['AcAd', 'KcKd'], board: BOARD })
  act(state, '1000 c n n n')
  expect(holdem.pacing.intermission(state)).toMatchObject({ seats: [0, 1], endsMatch: true })
  act(state, 'top-up:1 n f leave:0')
  expect(holdem.outcome(state)).toEqual({ results: ['win', 'loss'], scores: [995, -995] })
})
