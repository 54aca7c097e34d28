import { describe, expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { SPECTATOR } from '@core/contract/seats'
import { poker } from '.'
import { novice } from '../bots/novice'
import { steady } from '../bots/steady'
import { LADDER, play, position } from '../testing/set-up'
import { blindSeats } from '../betting/seats'
import { bigBlind } from './stakes'
import { standingOf } from './standings'

describe('from three players to two, with the button knocked out', () => {
  function bigBlinds(rulesVersion) {
    const state = position({ held: LADDER.slice(0, 3), chips: [200, 200, 2], rulesVersion })
    const [, before] = blindSeats(state)
    play(state, 'call call call pat pat pat call call next')
    return { before, after: blindSeats(state)[1], button: state.button }
  }

  test('the last big blind takes the button', () => {
    expect(bigBlinds(2)).toEqual({ before: 1, after: 0, button: 1 })
  })

  test('a match under the first rules goes on as it did', () => {
    expect(bigBlinds(1)).toEqual({ before: 1, after: 1, button: 0 })
  })
})

test('nobody ever posts the big blind twice running', () => {
  const options = { ...poker.defaults.options, stack: 10, blinds: 'fast' }
  for (let seed = 0; seed < 200; seed++) {
    const posted = []
    const watch = (bot) => (view, random) => {
      posted[view.handNumber] = blindSeats(view)[1]
      return bot(view, random)
    }
    playOut(poker, options, [novice, steady, novice, steady, novice, steady].slice(seed % 4).map(watch), seed)
    expect(posted.filter((seat, hand) => seat === posted[hand - 1])).toEqual([])
  }
})

describe('whoever sits where', () => {
  /** The last of three seats loses its last chips. */
  function afterKnockout(seats, rulesVersion) {
    const state = position({ held: LADDER.slice(0, 3), chips: [200, 200, 2], seats, rulesVersion })
    play(state, 'call call call pat pat pat call call')
    return poker.turn(state)
  }

  test.each([
    [['novice', 'person', 'novice'], 1],
    [['novice', 'novice', 'person'], undefined],
    [['novice', 'guest', 'person'], 1],
    [['novice', 'novice', 'bot:mine'], 0],
  ])('at %j the next deal is up to seat %s', (seats, seat) => {
    expect(afterKnockout(seats)).toBe(seat)
  })

  test('a match goes on for the people who have chips, and among computers until one has them all', () => {
    function turnAfterFirstIsOut(seats, rulesVersion) {
      const state = position({
        held: LADDER.slice(0, 3).toReversed(),
        chips: [2, 200, 200],
        seats,
        rulesVersion,
      })
      play(state, 'call call call pat pat pat call call')
      return poker.turn(state)
    }
    expect(turnAfterFirstIsOut(['person', 'novice', 'person'])).toBe(2)
    expect(turnAfterFirstIsOut(['novice', 'novice', 'novice'])).toBe(1)
    expect(turnAfterFirstIsOut(['novice', 'novice', 'novice'], 1)).toBeUndefined()
  })

  test('a spectator sees no hand', () => {
    expect(poker.view(position({ held: LADDER }), SPECTATOR)).toMatchObject({ hand: [], dealt: [] })
  })
})

test.each([
  ['fixed', [2, 2, 2, 2]],
  ['slow', [2, 2, 2, 4]],
  ['normal', [2, 2, 4, 8]],
  ['fast', [2, 4, 8, 32]],
])('%s blinds in hands 5, 6, 11 and 21', (blinds, expected) => {
  const blindIn = (handNumber) => bigBlind(position({ held: LADDER, blinds, handNumber }))
  expect([5, 6, 11, 21].map(blindIn)).toEqual(expected)
})

test('a score counts from the chosen stack', () => {
  const state = position({ held: LADDER.slice(0, 2), stack: 50, hands: 1, knockout: false })
  play(state, 'fold')
  expect(state.players.map(({ chips }) => chips)).toEqual([51, 49])
  expect(poker.outcome(state).scores).toEqual([1, -1])
})

test('standings go by chips, and then by who lasted longer', () => {
  const state = position({ held: LADDER, chips: [200, 200, 200, 2] })
  play(state, 'call call call call pat pat pat pat call call call next')
  Object.assign(state.players[0], { chips: 0 })
  Object.assign(state.players[1], { chips: 7 })
  expect([0, 1, 2, 3].map((seat) => standingOf(state, seat))).toEqual([3, 2, 1, 4])
})
