import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { cardsIn } from '../../read-hands'
import { exploitability, RangeSolver } from '../../solver/range-cfr'
import { dot } from '../../solver/range-game'
import { equities } from '../odds/equity'
import { anyHand, CLASS_COUNT, CLASSES, gather, HAND_COUNT, handOf, normalised } from '../odds/hands'
import { leadsOver, rankingsAfter } from '../odds/rankings'
import TABLES from '../strategy/preflop.generated.json' with { type: 'json' }
import { classLeads } from '../strategy/solved-preflop'
import { duelTree } from './duel'
import { DEPTHS, Preflop } from './preflop'
import { textureOf } from './texture'

const leadOf = (hands, board = []) => 2 * equities({ hands, board }).hands[0].equity - 1

test.each(['Ks9s6h2s', 'Ks9s6h2s9d'])('on %s, one pass gives what counting hand by hand does', (text) => {
  const [board, hand] = [cardsIn(text), cardsIn('As9h')]
  const rivals = ['KhKd', 'Qs3s', 'Ah9c', '7c7d', 'AsKd'].map(cardsIn)
  const range = new Float64Array(HAND_COUNT)
  rivals.forEach((rival, at) => (range[handOf(rival)] = at + 1))
  const counted = rivals
    .slice(0, -1)
    .reduce((total, rival, at) => total + (at + 1) * leadOf([hand, rival], board), 0)
  expect(leadsOver(range, rankingsAfter(board, 0, new Random(0)), board.length)[handOf(hand)]).toBeCloseTo(
    counted,
    9,
  )
})

test('the table of classes agrees with an exact count', () => {
  const [aces, sevens] = ['AsAh', '7s7h'].map((text) => CLASSES[handOf(cardsIn(text))])
  const ways = ['7s7h', '7c7d', '7s7d', '7s7d', '7s7d', '7s7d'].map((rival) =>
    leadOf([cardsIn('AsAh'), cardsIn(rival)]),
  )
  expect(Math.abs(classLeads()[sevens * CLASS_COUNT + aces] - ways.reduce((a, b) => a + b) / 6)).toBeLessThan(
    0.01,
  )
})

test.each(DEPTHS)(
  'the shipped table for two, %d big blinds deep, is solved to a fiftieth of one',
  (depth) => {
    const game = new Preflop(2, depth, classLeads())
    expect(exploitability(game, game.policyOf(TABLES[`2 at ${depth}`]))).toBeLessThan(0.02)
  },
)

test.each([
  ['Ks9s6h', 60],
  ['Ks9s6h2d', 80],
  ['Ks9s6h2dJc', 160],
])('on %s, %i rounds come within three hundredths of the pot', (text, rounds) => {
  const board = cardsIn(text)
  const texture = textureOf(board)
  const range = normalised(gather(anyHand(), texture.groups, texture.count))
  const duel = {
    boardSize: board.length,
    pot: 100,
    bets: [0, 0],
    reach: 950,
    raise: 10,
    unit: 1,
    turn: 0,
    isClosing: false,
  }
  const game = { root: duelTree(duel, texture), dealt: [range, range] }
  const solver = new RangeSolver(game).train(rounds)
  expect(exploitability(game, solver.policy)).toBeLessThan(3)
  // With the same range, it is better to act last.
  expect(dot(solver.follow(solver.policy).bestResponse(1), range)).toBeGreaterThan(0)
})
