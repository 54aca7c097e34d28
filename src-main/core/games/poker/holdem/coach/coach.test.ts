import { expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { isFault, isMistake } from '@core/contract/grades'
import { Random } from '@core/contract/random'
import { en } from '@core/testing/english'
import { cardsIn } from '../../read-hands'
import { holdem } from '../rules'
import { act, dealt } from '../testing/tables'
import { coach } from './coach'
import { kindsOn } from './likely-hands'

const TO_THE_RIVER = 'c c 20 c 60 c 180'

/** The button's, against someone in the big blind. */
function positionAt(hand, script, rival = 'guest') {
  const state = dealt([1000, 1000], { hands: ['5c5d', hand], board: 'AsKs9s4h2d' })
  if (script) act(state, script)
  return [holdem.view(state, 1), { t: en, random: new Random(1), players: [rival, 'person'], effort: 0.5 }]
}

function judge(hand, script, move, rival?) {
  const [view, context] = positionAt(hand, script, rival)
  return coach.judge({ view, move }, context)
}

test.each([
  ['folding aces', 'AcAd', '', { kind: 'fold' }],
  ['going all in with 7 2', '7c2h', '', { kind: 'raise', to: 1000 }],
  ['calling an all-in with 7 2', '7c2h', 'c 1000', { kind: 'call' }],
  ['folding the best flush', 'QsJs', TO_THE_RIVER, { kind: 'fold' }],
  ['only calling with it on the river', 'QsJs', TO_THE_RIVER, { kind: 'call' }],
  ['calling three bets with nothing', '7c6h', TO_THE_RIVER, { kind: 'call' }],
])('%s is a mistake', (_, ...decision) => expect(isMistake(judge(...decision))).toBe(true))

test.each([
  ['raising aces by a little less than Expert', 'AcAd', '', { kind: 'raise', to: 22 }],
  ['folding 7 2', '7c2h', '', { kind: 'fold' }],
  ['giving up on the river with nothing', '7c6h', TO_THE_RIVER, { kind: 'fold' }],
  ['a bet for value of a size that nobody has solved', 'QsJs', 'c c 20 c 60 c c', { kind: 'raise', to: 163 }],
])('%s is no fault', (_, ...decision) => expect(isFault(judge(...decision))).toBe(false))

test('the least bet with the best hand is a fault of size', () => {
  const judgement = judge('QsJs', 'c c 20 c 60 c c', { kind: 'raise', to: 10 })
  expect([isFault(judgement), judgement.comment]).toEqual([
    true,
    expect.stringContaining('the larger size wins more'),
  ])
})

test('a call of an all-in is worth its chance of the pot, less its price', () => {
  const { reason, choices } = coach.hint(...positionAt('Kd7c', 'c c 20 c 970'))
  const chance = Number(/chance is about (\d+)%/.exec(reason)[1]) / 100
  const call = choices.bars.find(({ label }) => label !== 'Fold')
  expect(Math.abs(call.value - (2000 * chance - 970))).toBeLessThanOrEqual(10)
})

test('luck is what the cards did: aces that lose all in lose what they could expect, and a fold brings none', () => {
  const luckAfter = (script) => {
    const state = dealt([1000, 1000], { hands: ['KcKd', 'AcAd'], board: 'Ks9s4h2d7c' })
    const before = holdem.view(state, 1)
    act(state, script)
    while (!state.result) holdem.play(state, { kind: 'next' })
    return coach.luck(before, holdem.view(state, 1))
  }
  expect(luckAfter('1000 c') / 2000).toBeCloseTo(-0.85, 1)
  expect(luckAfter('1000 f')).toBe(0)
})

test('Novice bets only with a strong hand, and the coach knows it', () => {
  const { move, evidence } = coach.hint(...positionAt('Kd7c', TO_THE_RIVER, 'novice'))
  expect([move.kind, evidence.bars[0].label]).toEqual(['fold', 'Two pair or better'])
  expect(sum(evidence.bars.map(({ value }) => value))).toBeCloseTo(1, 1)
})

test('the grid has the 169 starting hands, and none that the cards in view rule out', () => {
  const { labels, shades } = coach.hint(...positionAt('AcAd', TO_THE_RIVER)).evidence.grid
  expect([new Set(labels).size, labels[1], labels[13], shades[0], Math.max(...shades)]).toEqual([
    169,
    'AKs',
    'AKo',
    0,
    100,
  ])
})

test('first in, the grid is Expert’s own range, with the hand marked', () => {
  const { labels, marked } = coach.hint(...positionAt('7c2h', '')).evidence.grid
  expect(labels[marked]).toBe('72o')
})

test.each([
  ['KdQc', 'Ks9s4h', 'topPair'],
  ['AcAd', 'Ks9s4h', 'topPair'],
  ['QcQd', 'Ks9s4h', 'weakPair'],
  ['4c4d', 'Ks9s4h', 'strong'],
  ['Kd9c', 'Ks9s4h', 'strong'],
  ['Ad9c', 'Ks9s9h', 'strong'],
  ['Ad2c', 'Ks9s9h', 'nothing'],
  ['7s2s', 'Ks9s4h', 'draw'],
  ['QdJc', 'Ks9s4h', 'draw'],
  ['Ad2c', '3s5d9h', 'draw'],
  ['7s2s', 'Ks9s4h3dJc', 'nothing'],
  ['2d2c', '9s8d7h6c5c', 'weakPair'],
])('%s on %s is %s', (hand, board, kind) => expect(kindsOn(cardsIn(board))(cardsIn(hand))).toBe(kind))
