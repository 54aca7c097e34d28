/** What the lessons say of their positions, checked by exact odds. */
import { expect, test } from 'vitest'
import { after, walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { callCost } from '../betting/round'
import { allCards, without } from '../cards/card'
import { namedCards as cards } from '../cards/card-text'
import { evaluate } from '../model/evaluators'
import { EXAMPLES } from '../model/examples'
import { HAND_RANKS, HandRank } from '../model/hand-rank'
import { drawOdds } from '../odds/draw-odds'
import { poker } from '../rules'

const all = walkAll(poker, lessons)
const { HIGH_CARD, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE } = HandRank
const ranks = ({ table }) => table.hands.map((hand) => evaluate(hand).rank)
const pot = ({ players }) => players.reduce((sum, { paid }) => sum + paid, 0)

/** Of ending with at least that rank. */
function chance({ table }, thrown, least) {
  const { ways, total } = drawOdds(table.hands[0], thrown)
  return ways.slice(least).reduce((sum, count) => sum + count) / total
}

test('every scene is dealt from one whole deck', () => {
  for (const { state } of Object.values(all).flat()) {
    const { hands, deck, discards } = state.table
    const dealt = [...hands.flat(), ...deck, ...discards.flat()]
    expect([dealt.length, without(allCards(), dealt)]).toEqual([52, []])
  }
})

test('the hands are what they are called, and win as is said', () => {
  expect([all.first[0].state, all.first[1].state].map((state) => ranks(state)[0])).toEqual([
    ONE_PAIR,
    HIGH_CARD,
  ])
  const shown = [all.first[0], ...all.hands].map(({ end }) => [...ranks(end), end.result.net[0] > 0])
  expect(shown).toEqual([
    [THREE_OF_A_KIND, TWO_PAIR, true],
    [STRAIGHT, THREE_OF_A_KIND, true],
    [FLUSH, STRAIGHT, true],
    [FULL_HOUSE, FLUSH, true],
  ])
  expect(all.showdown[0].end.result.net).toEqual([0, -2, 2])
})

test('each right draw gives the best chance of what is asked for, and no other does', () => {
  const aims = [
    [THREE_OF_A_KIND, 1 / 8],
    [STRAIGHT, 8 / 47],
    [FULL_HOUSE, 1 / 10],
  ]
  all.drawing.forEach(({ state, move, wrong }, at) => {
    const [least, said] = aims[at]
    const best = chance(state, move.cards, least)
    expect(best).toBeCloseTo(said, 2)
    expect(wrong.filter((other) => chance(state, other.cards, least) >= best)).toEqual([])
  })
  expect(chance(all.drawing[1].state, cards('6h'), STRAIGHT)).toBe(4 / 47)
})

test('the prices and the chances are as stated', () => {
  const [flush, gap] = all['pot-odds'].map(({ state }) => state)
  const price = (state) => [callCost(state, 0), pot(state) + callCost(state, 0)]
  expect([price(flush), chance(flush, cards('Jc'), FLUSH)]).toEqual([[2, 16], 9 / 47])
  expect([price(gap), chance(gap, cards('2c'), STRAIGHT)]).toEqual([[2, 8], 4 / 47])
})

test('the bluff risks 4 to win 8 with a hand that a check would lose with', () => {
  const [{ state, end }, pat] = all.bluffing
  expect([pot(state), after(poker, state, { kind: 'raise' }).players[0].bet, state.players[1].drew]).toEqual([
    8, 4, 3,
  ])
  expect(evaluate(state.table.hands[0])).toMatchObject({ rank: HIGH_CARD, made: expect.arrayContaining([9]) })
  expect([after(poker, state, { kind: 'call' }), end].map(({ result }) => result.net[0])).toEqual([-4, 4])
  expect([pat.state.players[1].drew, ranks(pat.state)]).toEqual([0, [HIGH_CARD, STRAIGHT]])
})

test('the picture in the rules shows every hand, best first, under its own name', () => {
  const shown = EXAMPLES.map(({ rank, made, rest }) => [
    rank,
    evaluate([...made, ...rest]).rank,
    made.length + rest.length,
  ])
  expect(shown).toEqual(HAND_RANKS.toReversed().map((rank) => [rank, rank, 5]))
})
