/** What the lessons say of their positions, checked by exact odds. */
import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { callCost } from '../../betting/round'
import { ACE, allCards, rankOf, without } from '../../cards/card'
import { bestFive, fivesOf } from '../../model/best-five'
import { compareValues, firstDifference, HandRank } from '../../model/hand-rank'
import { strengthWith } from '../odds/seven'
import { holdem } from '../rules'

const all = walkAll(holdem, lessons)
const { ONE_PAIR, TWO_PAIR, STRAIGHT, FLUSH } = HandRank
const values = ({ hands, board }) => hands.map((hand) => bestFive([...hand, ...board]).value)
const unseen = ({ hands, board }) => without(allCards(), [...hands[0], ...board])

function isUnbeatable(state) {
  const strength = ([one, other]) => strengthWith(one, other, state.board)
  return fivesOf(unseen(state), 2).every((hand) => strength(hand) <= strength(state.hands[0]))
}

test('no card is dealt twice', () => {
  for (const { state } of Object.values(all).flat())
    expect(without(allCards(), [...state.hands.flat(), ...state.runout])).toHaveLength(
      47 - 2 * state.hands.length,
    )
})

test('the first lesson goes through the streets, and kings beat jacks', () => {
  const [{ steps, end }, folded] = all.first
  expect(steps.map(({ state }) => [state.phase, callCost(state, 0)])).toEqual([
    ['preflop', 5],
    ['flop', 0],
    ['turn', 0],
    ['river', 40],
  ])
  expect(values(end).map(({ rank, made }) => [rank, made])).toEqual([
    [ONE_PAIR, [13]],
    [ONE_PAIR, [11]],
  ])
  expect([end.result.net[0] > 0, folded.end.result.net[0]]).toEqual([true, -10])
})

test('the flush and the board cannot be beaten, and the kicker decides', () => {
  const [flush, board, kicker] = all['best-five']
  expect([flush, board, kicker].map(({ state }) => isUnbeatable(state))).toEqual([true, true, false])
  expect([flush, board].map(({ end }) => values(end).map(({ rank }) => rank))).toEqual([
    [FLUSH, TWO_PAIR],
    [STRAIGHT, STRAIGHT],
  ])
  expect(board.end.result.net).toEqual([0, 0])
  expect(firstDifference(...values(kicker.end))).toMatchObject({ kind: 'kicker', ours: 13 })
})

test('nine cards of 46 make the flush, and nothing else wins', () => {
  const prices = all['pot-odds'].map(({ state }) => {
    const rivers = without(unseen(state), state.hands[1]).map((card) =>
      values({ ...state, board: [...state.board, card] }),
    )
    const won = rivers.filter(([own, other]) => compareValues(own, other) > 0)
    expect([unseen(state).length, won.map(([own]) => own.rank)]).toEqual([46, Array(9).fill(FLUSH)])
    return [callCost(state, 0), state.players.reduce((sum, { paid }) => sum + paid, callCost(state, 0))]
  })
  expect(prices).toEqual([
    [20, 140],
    [100, 300],
  ])
})

test('a better ace or a high pair is out one time in three among five, and one in seven among two', () => {
  const [early, late] = all.position
  const [random, deck, DEALS] = [new Random(1), unseen(early.state), 10_000]
  const isBetter = (ranks) =>
    ranks[0] === ranks[1] ? ranks[0] >= 8 : ranks.includes(ACE) && Math.min(...ranks) > 8
  const shares = [early, late].map(({ state }) => {
    const rivals = state.players.slice(1).filter(({ status }) => status === 'in')
    const deals = Array.from({ length: DEALS }, () => random.shuffle([...deck]).map(rankOf))
    const beaten = deals.filter((ranks) => rivals.some((_, at) => isBetter(ranks.slice(2 * at, 2 * at + 2))))
    return [rivals.length, Math.round(DEALS / beaten.length)]
  })
  expect(shares).toEqual([
    [5, 3],
    [2, 7],
  ])
  expect([late.end.button, late.end.phase, late.end.turn, late.end.actions.at(-1).amount]).toEqual([
    0,
    'flop',
    0,
    0,
  ])
})
