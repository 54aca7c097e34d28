import { describe, expect, test } from 'vitest'
import { addValue, meanInterval, noMoments } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { poker } from '../rules'
import { holdingOf } from '../strategy/strategy'
import { cards, play, position, turnView } from '../testing/set-up'
import { TRICKS } from '../testing/tricks'
import { byTheOdds } from './by-the-odds'
import { expert, expertStrategy } from './expert'
import { steady } from './steady'

const RIVAL = 'QC QD 6D 4D 2D'
const NOTHING = '9S 7H 5C 3S 2H'

const moveAt = (state) => expert(turnView(state), new Random(1))
const mixAt = (state) => expertStrategy(state)(holdingOf(state, turnView(state).hand))

function interval(computers, games, options) {
  const won = noMoments()
  for (let seed = 0; seed < games; seed++) {
    const { state } = playOut(poker, { ...poker.defaults.options, ...options }, computers, seed)
    addValue(won, poker.outcome(state).scores[0])
  }
  return meanInterval(won)
}

describe.each([2, 3, 6])('at a table of %i', (size) => {
  test.each(['raise, stand pat, bet', 'raise, draw one, bet'])('"%s" loses', (name) => {
    const computers = [TRICKS[name], ...Array(size - 1).fill(expert)]
    expect(interval(computers, 4000, { hands: 1, knockout: false })[1]).toBeLessThan(0)
  })
})

test('it wins from a table of Steadies', () => {
  expect(
    interval([expert, ...Array(5).fill(steady)], 15_000, { hands: 1, knockout: false })[0],
  ).toBeGreaterThan(0)
})

test.each([
  ['AH JH 8H 3H 5C', '5C'],
  ['AS AH 9H 5C 3S', '9H 5C 3S'],
  ['KS KH KD 7C 3S', '7C 3S'],
  ['9H 8S 7H 6C 5S', ''],
])('in Showdown, holding %s, it throws "%s"', (held, thrown) => {
  expect(moveAt(position({ held: [held, RIVAL], mode: 'showdown' })).cards).toEqual(cards(thrown))
})

describe('against someone who has called everything', () => {
  function checkedTo(held, callsRunning) {
    const state = position({ held: [held, RIVAL], button: 0 })
    state.players[1].callsRunning = callsRunning
    play(state, 'raise call', { kind: 'draw', cards: cards('6D 4D 2D') }, 'pat call')
    return mixAt(state)[2]
  }

  test('it stops bluffing, and bets a modest hand for value', () => {
    expect([checkedTo(NOTHING, 0) > 0, checkedTo(NOTHING, 10)]).toEqual([true, 0])
    expect(checkedTo('JS JH 5C 3S 2H', 10)).toBe(1)
  })

  test('one raise or fold is enough to be taken seriously again', () => {
    const state = position({ held: [NOTHING, RIVAL], button: 0 })
    state.players.forEach((player) => (player.callsRunning = 10))
    play(state, 'call raise')
    expect(byTheOdds(state)).toBeUndefined()
    play(state, 'fold next')
    expect(state.players.map(({ callsRunning }) => callsRunning)).toEqual([0, 0])
  })
})

describe('with short stacks', () => {
  test('it calls its last chip with a hand that it would fold to a whole raise', () => {
    const mixWith = (chips) => {
      const state = position({ held: ['JS 8H 5C 3S 2H', RIVAL], chips: [chips, 200], handNumber: 21 })
      play(state, 'raise')
      return mixAt(state)
    }
    expect(mixWith(200)[0]).toBeGreaterThan(0.5)
    expect(mixWith(9)).toEqual([0, 1, 0])
  })

  test('all in, it never stands pat as a bluff', () => {
    const state = position({ held: [NOTHING, RIVAL], chips: [4, 200] })
    play(state, 'raise call')
    expect(mixAt(state)[0]).toBe(0)
  })

  test('it does not bluff at a pot that an all-in player would win anyway', () => {
    const state = position({ held: [NOTHING, RIVAL, 'AS AH KD 8C 7D'], chips: [200, 200, 4] })
    play(
      state,
      'raise call call pat',
      { kind: 'draw', cards: cards('6D 4D 2D') },
      { kind: 'draw', cards: cards('KD 8C 7D') },
    )
    expect(mixAt(state)[1]).toBe(1)
  })
})
