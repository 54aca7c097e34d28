import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { allCards } from '../../cards/card'
import { bestFive } from '../../model/best-five'
import { handClasses } from '../../odds/hand-classes'
import { strengthOf } from '../../odds/lookup'
import { cardsIn } from '../../read-hands'
import { act, dealt } from '../testing/tables'
import { equities } from './equity'
import { chanceOf, sampleProspects } from './prospects'
import { rangesOf } from './ranges'
import { seven, strengthWith } from './seven'

test('the counts of all seven-card hands are exact', () => {
  const { strength } = seven()
  const counts = new Int32Array(handClasses().length)
  const withThree = (a, b, c) => {
    for (let d = 0; d < c; d++)
      for (let e = 0; e < d; e++)
        for (let f = 0; f < e; f++) for (let g = 0; g < f; g++) counts[strength(a, b, c, d, e, f, g)]++
  }
  for (let a = 0; a < 52; a++) for (let b = 0; b < a; b++) for (let c = 0; c < b; c++) withThree(a, b, c)
  const byRank = Array(9).fill(0)
  handClasses().forEach(({ value }, at) => (byRank[value.rank] += counts[at]))
  expect(byRank).toEqual([
    23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584,
  ])
})

test('the tables agree with the chain on five, six and seven cards', () => {
  const decks = fc.constantFrom(
    allCards(),
    allCards().filter((card) => card % 4 < 2),
    allCards().slice(0, 20),
  )
  fc.assert(
    fc.property(
      decks.chain((deck) => fc.shuffledSubarray(deck, { minLength: 5, maxLength: 7 })),
      (cards) => {
        expect(strengthWith(cards[0], cards[1], cards.slice(2))).toBe(strengthOf(bestFive(cards).cards))
      },
    ),
    { seed: 1, numRuns: 2000 },
  )
})

test('A♥K♥ against Q♠Q♦ wins 787,966 and ties 6,732 of 1,712,304 boards', () => {
  const { boards, hands } = equities({ hands: [cardsIn('AhKh'), cardsIn('QsQd')], board: [] })
  expect([boards, hands[0].win, hands[0].tie, hands[1].win]).toEqual([1_712_304, 787_966, 6732, 917_606])
  expect(hands[0].equity).toBeCloseTo(0.4621, 4)
})

test('a tie of two among three is shared by those two', () => {
  const { hands } = equities({ hands: ['AcKd', 'AdKc', '2c2d'].map(cardsIn), board: cardsIn('AhKh7s8s') })
  expect(hands.map(({ equity }) => equity * 42)).toEqual([20, 20, 2])
})

test('sampled chances agree with the exact ones, which fall when the rival bets', () => {
  const state = dealt([1000, 1000], { hands: ['AcAd', 'Th9h'], board: '9c5d2sKs3h' })
  act(state, 'c c')
  const chanceAfter = (script) => {
    const after = structuredClone(state)
    act(after, script)
    const view = { ...after, seat: 1, hand: after.hands[1] }
    const [{ holdings, totals }] = rangesOf(view, [0])
    const shares = holdings.map(
      (held) => equities({ hands: [view.hand, held], board: view.board }).hands[0].equity,
    )
    const exact =
      shares.reduce((total, share, at) => total + share * (totals[at] - (totals[at - 1] ?? 0)), 0) /
      totals.at(-1)
    expect(Math.abs(chanceOf(sampleProspects(view, [0], 20_000, new Random(1))) - exact)).toBeLessThan(0.012)
    return exact
  }
  expect(chanceAfter('20')).toBeLessThan(chanceAfter('c') - 0.03)
})
