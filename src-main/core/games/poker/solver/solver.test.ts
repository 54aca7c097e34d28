import { describe, expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { headsUpRows } from '../strategy/tables'
import { expertStrategy } from '../bots/expert'
import { LADDER, position } from '../testing/set-up'
import { kuhn, KUHN_HISTORIES, leduc, sampledKuhn } from '../testing/toy-games'
import { HeadsUp } from './heads-up'
import { bestResponseValue, exploitability, RangeSolver } from './range-cfr'
import { SampledSolver } from './sampled-cfr'

const uniform = ({ children }, holdings) =>
  children.map(() => new Float64Array(holdings).fill(1 / children.length))

describe.each([
  { name: 'Kuhn', game: kuhn, uniformLoses: 0.458333, value: -1 / 18 },
  { name: 'Leduc', game: leduc, uniformLoses: 2.373611, value: -0.085606 },
])('$name poker', ({ game, uniformLoses, value }) => {
  test('uniform play is as exploitable as it is known to be', () => {
    expect(exploitability(game, uniform)).toBeCloseTo(uniformLoses, 6)
  })

  test('a thousand rounds solve it, and find its value', () => {
    const solver = new RangeSolver(game)
    solver.train(1000)
    expect(exploitability(game, solver.policy)).toBeLessThan(0.0003)
    expect(bestResponseValue(game, 0, solver.policy)).toBeCloseTo(value, 3)
  })
})

test('the sampled solver solves Kuhn poker, as an exact best response judges it', () => {
  const solver = new SampledSolver(sampledKuhn, new Random(1))
  solver.train(400_000)
  const [checked, bet] = kuhn.root.children
  const decisions = [kuhn.root, checked, bet, checked.children[1]]
  expect(decisions).toHaveLength(KUHN_HISTORIES.length)
  const policy = (decision) =>
    [0, 1].map((choice) =>
      Float64Array.of(0, 1, 2).map((card) => solver.mix(3 * decisions.indexOf(decision) + card)[choice]),
    )
  expect(exploitability(kuhn, policy)).toBeLessThan(0.004)
})

test('the shipped table for two is solved, and has a row for each decision', () => {
  const game = new HeadsUp()
  expect(exploitability(game, game.policyOf(headsUpRows()))).toBeLessThan(0.005)
  // 8 before the draw, 6 in each of 7 draws, and 10 after each of their 25 outcomes.
  expect(Object.keys(game.tableOf(uniform))).toEqual(Object.keys(headsUpRows()))
  expect(Object.keys(headsUpRows())).toHaveLength(8 + 7 * 6 + 7 * 25 * 10)
})

test.each([13])(
  'with stacks of %i, Expert at a real table gives away less than 0.015 chips a hand',
  (stack) => {
    const game = new HeadsUp(stack)
    const table = position({ held: LADDER.slice(0, 2), chips: [stack, 200] })
    expect(exploitability(game, game.policyAt(table, expertStrategy))).toBeLessThan(0.015)
  },
)
