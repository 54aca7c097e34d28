import { expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { everydayOr } from '@core/testing/claims'
import { totalOf } from '../../solver/range-game'
import { HAND_COUNT, handOf } from '../odds/hands'
import { holdem } from '../rules'
import { isStreet } from '../rules/betting'
import { act, dealt, randomPlayer, randomSetup } from '../testing/tables'
import { expert, expertStrategy } from './expert'

/** How often the player to act folds, calls and raises with the hand that they hold. */
function mixAt(state) {
  const hand = handOf(state.hands[state.turn])
  const choices = expertStrategy(state)
  return ['fold', 'call', 'raise'].map((kind) =>
    sum(choices.map(({ bet, chances }) => (bet.kind === kind ? chances[hand] : 0))),
  )
}

function after(script, stacks, cards = {}) {
  const state = dealt(stacks, cards)
  if (script) act(state, script)
  return state
}

test.each([
  ['', 18],
  ['f', 24],
  ['f f', 31],
  ['f f f', 42],
])('at six seats, after "%s", it opens within 6 points of Pluribus’s %i', (script, percent) => {
  const raises = expertStrategy(after(script, Array(6).fill(1000))).filter(({ bet }) => bet.kind === 'raise')
  expect(
    Math.abs((100 * sum(raises.map(({ chances }) => totalOf(chances)))) / HAND_COUNT - percent),
  ).toBeLessThan(6)
})

test.each([
  ['AsAd', 2000, 1],
  ['KsJd', 2000, 0],
  ['KsJd', 100, 1],
  ['8s3d', 100, 0],
])('facing an all-in with %s and stacks of %i, it calls %i of the time', (hand, stack, calls) => {
  expect(mixAt(after(String(stack), [stack, stack], { hands: [hand, '7c2h'] }))[1]).toBeCloseTo(calls, 1)
})

test('on the river, the price decides: a bet of any size is answered as what it is', () => {
  const foldsTo = (bet, hand) =>
    mixAt(after(`25 c c c c c c ${bet}`, [2000, 2000], { hands: [hand, '5c4c'], board: 'Ks9d6h2sJc' }))[0]
  expect([10, 1975].map((bet) => foldsTo(bet, '9h8h'))).toEqual([0, 1])
  expect([10, 1975].map((bet) => foldsTo(bet, 'QhTh'))).toEqual([0, 0])
})

test('among wild players, at any table, its moves are legal and their chances add up', () => {
  for (let seed = 0; seed < everydayOr(5, 40); seed++) {
    const random = new Random(seed)
    const state = holdem.start(newDeal(holdem, randomSetup(random), seed))
    for (let moves = 0; moves < 50 && state.phase !== 'over'; moves++) {
      const view = holdem.view(state, state.turn)
      const isAsked = isStreet(view.phase) && random.below(2) === 0
      if (isAsked) {
        expect(expertStrategy(view).filter(({ bet }) => holdem.check(state, bet))).toEqual([])
        expect(sum(mixAt(state))).toBeCloseTo(1, 6)
      }
      holdem.play(state, (isAsked ? expert : randomPlayer)(view, random))
    }
  }
})

test('what it remembers of a hand changes nothing', () => {
  const steps = ['25', 'c', 'c', '37', 'c', '91']
  // A chip that nobody can match makes it a hand that has not been seen.
  const [followed, fresh] = [
    [1000, 1000],
    [1001, 1000],
  ].map((stacks) => dealt(stacks))
  for (const step of steps) {
    expertStrategy(followed)
    for (const state of [followed, fresh]) act(state, step)
  }
  expect(expertStrategy(fresh)).toEqual(expertStrategy(followed))
})
