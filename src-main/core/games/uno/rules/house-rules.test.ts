import { describe, expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { startGame } from '@core/testing/start'
import { imaginer } from '../coach/imagine'
import { cards, make, play, position } from '../testing/positions'
import { uno } from '.'
import { WAIT } from './legal'
import { AT_THE_TABLE, STANDARD } from './switches'

const under = (rules, hands, discards = 'R9', more = {}) =>
  position({ hands, discards, rules: { ...STANDARD, ...rules }, ...more })
const codeOf = (state, move) => uno.check(state, move)?.code
const sorted = (hand) => hand.toSorted((a, b) => a - b)

/** Lets the chance go for everyone, and gives who was asked. */
function letGo(state) {
  const asked = []
  for (; state.phase === 'chance'; make(state, WAIT)) asked.push(state.mover)
  return asked
}

describe('7-0', () => {
  const rules = { sevenZero: true }

  test('a 7 swaps with the player chosen, and play goes on', () => {
    const state = under(rules, ['R7 G1 G2', 'Y1 Y2', 'B3'])
    make(state, play('R7'))
    expect([0, 3].map((seat) => codeOf(state, { kind: 'swap', seat }))).toEqual([
      'choose-hand',
      'choose-hand',
    ])
    make(state, { kind: 'swap', seat: 2 })
    expect(state).toMatchObject({ hands: ['B3', 'Y1 Y2', 'G1 G2'].map(cards), mover: 1 })
  })

  test.each([
    [1, ['B3', 'G1 G2', 'Y1 Y2']],
    [-1, ['Y1 Y2', 'B3', 'G1 G2']],
  ])('a 0 passes every hand on in direction %i', (direction, hands) => {
    const state = Object.assign(under(rules, ['R0 G1 G2', 'Y1 Y2', 'B3']), { direction })
    make(state, play('R0'))
    expect(state.hands).toEqual(hands.map(cards))
  })

  test('two 0s in a play pass the hands once, and a last card not at all', () => {
    const twice = under({ ...rules, multiCard: true }, ['R0 G0 G1 G2', 'Y1', 'B3'])
    make(twice, play('R0 G0'))
    expect(twice.hands[1]).toEqual(cards('G1 G2'))
    const last = under(rules, ['R7', 'Y1', 'B3'])
    make(last, play('R7'))
    expect(uno.outcome(last)?.results).toEqual(['win', 'loss', 'loss'])
  })

  test('whoever gave a hand away follows its cards through later swaps, and nobody else does', () => {
    const state = under(rules, ['R7 R0 G2 W', 'Y1 Y2 Y3', 'B3 B4'])
    make(state, play('R7'), { kind: 'swap', seat: 1 }, play('R0'))
    const imagined = (seat, seed) => sorted(imaginer(uno.view(state, seat))(new Random(seed)).hands[2])
    for (let seed = 0; seed < 20; seed++) expect(imagined(0, seed)).toEqual(sorted(cards('G2 W')))
    expect(uno.view(state, 2).given.map((each) => each.cards)).toEqual([cards('B3 B4')])
    expect(uno.view(state, -1).given).toEqual([])
  })
})

describe('jumping in', () => {
  const rules = { jumpIn: true }

  test('takes the very card, and play goes on from the jumper', () => {
    const state = under(rules, ['R5 G1 G2', 'Y1 Y2', 'B5 B6', 'R5 B3 B4'])
    make(state, play('R5'))
    expect([state.mover, codeOf(state, { kind: 'jump' })]).toEqual([2, 'no-twin'])
    make(state, WAIT, { kind: 'jump' })
    expect(state).toMatchObject({ counts: [2, 2, 2, 2], mover: 0, phase: 'turn' })
  })

  test('cancels an action card, so that only the jumper’s acts', () => {
    const state = under(rules, ['R+ G1 G2', 'Y1 Y2', 'R+ B3 B4', 'B5 B6'])
    make(state, play('R+'), WAIT, { kind: 'jump' })
    expect(state).toMatchObject({ counts: [2, 2, 2, 4], mover: 0 })
  })

  test('is not for black cards', () => {
    const state = under(rules, ['W G1 G2', 'Y1 Y2', 'W B3'])
    make(state, play('W', 'B'))
    expect([state.phase, state.mover]).toEqual(['turn', 1])
  })

  test('asks the same seats whoever holds the card, people first', () => {
    const asked = (hands) => {
      const state = Object.assign(under(rules, hands), { humans: [3] })
      make(state, play('RS'))
      return letGo(state)
    }
    expect(asked(['RS G1 G2', 'Y1', 'RS', 'B1'])).toEqual([3, 1, 2, 0])
    expect(asked(['RS G1 G2', 'Y1', 'B2', 'B1'])).toEqual([3, 1, 2, 0])
  })
})

test('with mixed stacking a +4 answers a +2, and only a +2 of its colour a +4', () => {
  const hands = ['R+ G1 G2', 'W4 Y1 Y2', 'B+ G+ B1']
  const plain = under({ stacking: true }, hands)
  make(plain, play('R+'))
  expect(codeOf(plain, play('W4', 'B'))).toBe('answer-or-draw')
  const state = under({ stacking: true, mixedStacking: true }, hands)
  make(state, play('R+'), play('W4', 'B'))
  expect(codeOf(state, play('G+'))).toBe('answer-or-draw')
  make(state, play('B+'), { kind: 'draw' })
  expect(state.counts).toEqual([10, 2, 2])
})

test('a missed call costs two cards only if it is caught before the next turn', () => {
  const missed = () => {
    const state = under({ catching: true }, ['R5 G1', 'Y1 Y2', 'B1 B2'])
    make(state, play('R5', undefined, false))
    return state
  }
  const [unnoticed, caught] = [missed(), missed()]
  expect(letGo(unnoticed)).toEqual([1, 2])
  expect([unnoticed.counts[0], codeOf(unnoticed, { kind: 'catch' })]).toEqual([1, 'not-now'])
  make(caught, WAIT, { kind: 'catch' })
  expect(caught).toMatchObject({ counts: [3, 2, 2], mover: 1, phase: 'turn' })
})

test('either partner wins for both, and scores the rivals’ cards alone', () => {
  const state = under({ partners: true, finish: 'everyone' }, ['R5', 'Y1 YS', 'W', 'B7'])
  make(state, play('R5'))
  expect(uno.outcome(state)).toEqual({ results: ['win', 'loss', 'win', 'loss'], scores: [28, 0, 28, 0] })
  expect(uno.checkSetup({ options: state.options, seats: ['wise', 'wise', 'wise'] })).toBeDefined()
})

test('a challenged player shows the hand to the challenger alone', () => {
  const state = under({}, ['W4 R1 G2', 'Y1 Y2', 'B1'])
  make(state, play('W4', 'G'), { kind: 'challenge' })
  expect([1, 2].map((seat) => uno.view(state, seat).shown?.cards)).toEqual([cards('R1 G2'), undefined])
})

test('ten hands of ten leave a pile to play from', () => {
  const state = startGame(uno, { ...STANDARD, ...AT_THE_TABLE, handSize: 10 }, 10, 1)
  expect(Math.min(...state.counts)).toBe(10)
  expect(state.pile.length).toBeGreaterThan(0)
})

test.each([
  [100, 'over'],
  [101, 'between'],
])('100 points in a match to %i leave it %s', (target, phase) => {
  const state = under({ match: 'to-500', target }, ['R5', 'W W'])
  make(state, play('R5'))
  expect(state.phase).toBe(phase)
})
