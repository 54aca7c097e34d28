import { describe, expect, test } from 'vitest'
import { callCost } from '../betting/round'
import { poker } from '.'
import { step } from './stakes'
import { LADDER, play, position } from '../testing/set-up'

const two = LADDER.slice(0, 2)
const three = LADDER.slice(0, 3)
const chips = (state) => state.players.map((player) => player.chips)
const refusal = (state, kind) => poker.check(state, { kind })?.code

describe('a betting round', () => {
  test('with two players the button posts the small blind, acts first before the draw and last after it', () => {
    const state = position({ held: two, button: 0 })
    expect([chips(state), state.turn]).toEqual([[199, 198], 0])
    play(state, 'call call pat pat')
    expect([state.phase, state.turn]).toEqual(['second-round', 1])
  })

  test('the big blind may raise a pot that was only called, and cannot fold it', () => {
    const state = position({ held: three })
    play(state, 'call call')
    expect([state.turn, refusal(state, 'raise'), refusal(state, 'fold')]).toEqual([
      1,
      undefined,
      'check-is-free',
    ])
  })

  test('allows a bet and three raises, of 2 and then of 4', () => {
    const state = position({ held: two })
    play(state, 'raise raise raise')
    expect(refusal(state, 'raise')).toBe('capped')
    play(state, 'call pat pat raise raise raise raise')
    expect(refusal(state, 'raise')).toBe('capped')
    play(state, 'call')
    expect(state.result.net).toEqual([24, -24])
  })

  test('steps double every ten hands', () => {
    expect([10, 11, 20, 21].map((handNumber) => step(position({ held: two, handNumber })))).toEqual([
      2, 4, 4, 8,
    ])
  })

  test('a bet that nobody calls is returned, and the hand is not shown', () => {
    const state = position({ held: two })
    expect(play(state, 'call call pat pat raise fold')).toContainEqual({ kind: 'refund', seat: 0, amount: 4 })
    expect(state.result).toEqual({
      shown: [],
      pots: [{ amount: 4, contenders: [0], winners: [0] }],
      net: [2, -2],
    })
  })

  test('after an all-in raise of less than half a step, those who have acted may only call or fold', () => {
    const state = position({ held: three, chips: [200, 7, 200] })
    play(state, 'call call call pat pat pat raise raise call')
    expect([state.turn, callCost(state, 0), refusal(state, 'raise')]).toEqual([0, 1, 'not-reopened'])
  })

  test('a player who has not acted may complete that raise, which reopens the betting', () => {
    const state = position({ held: three, chips: [200, 7, 200] })
    play(state, 'call call call pat pat pat raise raise raise')
    expect([state.players[2].bet, refusal(state, 'raise')]).toEqual([8, undefined])
  })

  test('an all-in raise of half a step is a full one', () => {
    const state = position({ held: three, chips: [200, 8, 200] })
    play(state, 'call call call pat pat pat raise raise call raise')
    expect(state.players[0].bet).toBe(10)
  })

  test('nobody bets against players who are all in, but everyone still draws', () => {
    const state = position({ held: two, chips: [200, 4] })
    play(state, 'raise')
    expect(refusal(state, 'raise')).toBe('all-in-already')
    play(state, 'call pat pat')
    expect(chips(state)).toEqual([204, 0])
  })

  test('a big blind that is short still costs the others in full', () => {
    expect(callCost(position({ held: three, chips: [200, 1, 200] }), 2)).toBe(2)
  })
})

describe('pots', () => {
  test('50 all in, 100 and 100, ranking in that order, get 150, 100 and 0', () => {
    const state = position({ held: three, chips: [50, 100, 100], handNumber: 51 })
    play(state, 'raise call call pat pat pat')
    expect(chips(state)).toEqual([150, 100, 0])
    expect(state.result.pots.map(({ amount }) => amount)).toEqual([150, 100])
  })

  test('a pot of 25 that two tie for gives 13 to the first left of the button', () => {
    const [tied, alsoTied] = ['AS KS 9H 5S 2S', 'AC KC 9D 5C 2C']
    const state = position({ held: [tied, '7D 6H 4H 3D 2D', 'QH JH 8D 6D 3H', alsoTied], button: 0 })
    play(state, 'raise call fold call pat pat pat call raise call call')
    expect(state.result.pots).toEqual([{ amount: 25, contenders: [2, 3, 0], winners: [3, 0] }])
    expect(state.result.net).toEqual([12 - 8, -1, -8, 13 - 8])
  })
})

describe('a match', () => {
  test('rests on each result until the first seat goes on, and then moves the button', () => {
    const state = position({ held: three })
    play(state, 'fold fold')
    expect([state.phase, poker.turn(state), refusal(state, 'call')]).toEqual(['result', 0, 'not-now'])
    play(state, 'next')
    expect([state.handNumber, state.button, state.result]).toEqual([2, 0, null])
  })

  test('ends as soon as the first seat is out of chips', () => {
    const state = position({ held: three.toReversed(), chips: [2, 200, 398] })
    play(state, 'call call call pat pat pat call call')
    expect(poker.outcome(state)).toEqual({ results: ['loss', 'loss', 'win'], scores: [-200, -2, 202] })
  })

  test('deals another seat out when it has no chips', () => {
    const state = position({ held: three, chips: [299, 299, 2] })
    play(state, 'call call call pat pat pat call call next')
    expect([state.players[2].status, poker.view(state, 2).hand]).toEqual(['out', []])
  })

  test('in Showdown each hand takes a chip from each that it beats, for a set number of hands', () => {
    const state = position({ held: LADDER, mode: 'showdown', hands: 1 })
    play(state, 'pat pat pat pat')
    expect(poker.outcome(state)).toEqual({ results: ['win', 'loss', 'loss', 'loss'], scores: [3, 1, -1, -3] })
  })
})
