import { describe, expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { novice } from '../bots/novice'
import { steady } from '../bots/steady'
import { allCards } from '../cards/card'
import { strengthOf } from '../odds/lookup'
import { poker } from '../rules'
import { dealtSeats } from '../betting/seats'
import { wholePot } from '../betting/pots'
import { cards, LADDER, play, position, turnView } from '../testing/set-up'
import { endingOf, endings, startOf, starts } from './holdings'
import { openWagers } from './lookahead'
import { readRivals } from './reading'
import { packed, readMix, unpacked, writeRow } from './rows'
import { outlineOf } from './situation'
import { spotOf } from './solved'
import { choiceOf, holdingOf, moveOf, strategyOf } from './strategy'
import { ringRows, tableBytes } from './tables'
import { throwOf } from './throws'

const ONE_HAND = { ...poker.defaults.options, hands: 1, knockout: false }

describe('holdings', () => {
  test('each start has exactly the chance of the hands that are sorted into it', () => {
    const counts = starts().map(() => 0)
    function extend(hand, from) {
      if (hand.length === 5) counts[startOf(hand)]++
      else for (let card = from; card < 52; card++) extend([...hand, card], card + 1)
    }
    extend([], 0)
    expect(starts().map(({ chance }) => Math.round(chance * 2_598_960))).toEqual(counts)
  })

  test('a start does not depend on the order of the cards, and endings rise with strength', () => {
    const random = new Random(1)
    const hands = Array.from({ length: 3000 }, () => random.shuffle(allCards()).slice(0, 5))
    expect(hands.map((hand) => startOf(random.shuffle([...hand])))).toEqual(hands.map(startOf))
    const inOrder = hands.sort((a, b) => strengthOf(a) - strengthOf(b)).map(endingOf)
    expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b))
  })

  test.each([
    ['AH JH 8H 3H 3C', 1, '3C'],
    ['KS 9H 8S 7H 6C', 1, 'KS'],
    ['AS 9H 4S 3H 2C', 1, '9H'],
    ['KS KH KD 7C 3S', 1, '3S'],
    ['AS 9H 9C 5C 3S', 2, '5C 3S'],
  ])('from %s, changing %i throws %s', (held, count, thrown) => {
    expect(throwOf(cards(held), count)).toEqual(cards(thrown))
  })
})

test('a row keeps sure moves sure, and a thinly spread bluff in all', () => {
  const mixes = [...Array(100).fill([0, 0.996, 0.004]), [1, 0, 0], [0, 0, 1]]
  const row = writeRow(mixes)
  const read = mixes.map((_, holding) => readMix(row, holding, 3))
  expect(sum(read.slice(0, 100).map((mix) => mix[2]))).toBeCloseTo(0.4, 2)
  expect(read.slice(100)).toEqual(mixes.slice(100))
})

test('packing shortens a row, and loses nothing', () => {
  const table = { 1: `${'#}'.repeat(200)}$%${'#'.repeat(7)}`, 2: 'ab', ...ringRows() }
  expect(packed({ 1: table[1] })[1].length).toBeLessThan(30)
  const some = Object.fromEntries(Object.entries(table).slice(0, 500))
  expect(unpacked(packed(some))).toEqual(some)
})

test('the tables are within their 3 MB', () => {
  expect(tableBytes()).toBeLessThan(3e6)
})

test('the solver’s spot follows the real rules, and the tables have a row for whatever comes', () => {
  function check(view, random) {
    const spot = spotOf(view)
    expect([dealtSeats(view)[spot.turn], spot.pot]).toEqual([view.seat, wholePot(view)])
    if (spot.size > 2) expect(ringRows()).toHaveProperty(String(outlineOf(spot)))
    if (view.phase === 'draw') return moveOf(view, view.hand, random.below(5))
    expect(spot.wagers).toBe(sum(openWagers(view).map((wager) => 1 << wager)))
    return moveOf(view, view.hand, random.pick(openWagers(view)))
  }
  for (let seed = 0; seed < 1000; seed++) playOut(poker, ONE_HAND, Array(2 + (seed % 5)).fill(check), seed)
})

test.each([
  ['novice', novice],
  ['steady', steady],
])('holdings are fine enough to foretell every move of %s', (_, bot) => {
  const strategy = strategyOf(bot)
  function check(view, random) {
    const move = bot(view, random)
    expect(strategy(view)(holdingOf(view, view.hand))[choiceOf(move)]).toBe(1)
    return move
  }
  for (let seed = 0; seed < 1500; seed++) playOut(poker, ONE_HAND, Array(2 + (seed % 3)).fill(check), seed)
})

test('Steady is read as its book says: a bet after the draw is aces or better', () => {
  const state = position({ held: LADDER.slice(0, 2), button: 0 })
  play(state, 'raise call', { kind: 'draw', cards: cards('QD 2C 3C') }, 'pat raise')
  const range = readRivals(turnView(state), 0, () => strategyOf(steady)).get(1)
  const aces = endings().findIndex(({ value }) => value.rank === 1 && value.made[0] === 14)
  expect(sum([...range.slice(aces)])).toBeCloseTo(1, 4)
})
