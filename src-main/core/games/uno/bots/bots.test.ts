import { describe, expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { deriveSeed, Random } from '@core/contract/random'
import { engine } from '../engine'
import { uno } from '../rules'
import { AT_THE_TABLE, FAMILY, HOUSE, STANDARD } from '../rules/switches'
import { make, play, position } from '../testing/positions'
import type { UnoState } from '../rules/types'
import { toPlay, waysToLead } from './candidates'
import { placeOfLead, survey } from './survey'
import { firstBest, wise } from './wise'

function candidates(state: UnoState) {
  const view = uno.view(state, state.mover)
  const leads = Array.from({ length: survey(view) }, (_, index) => placeOfLead(index))
  return leads.flatMap((lead) =>
    Array.from({ length: waysToLead(view.hand[lead]) }, (_, way) => toPlay(view.hand, lead, way)),
  )
}

function scores(state: UnoState) {
  const view = uno.view(state, state.mover)
  const heard: number[] = []
  firstBest(view, survey(view), undefined, (score) => heard.push(score))
  return heard
}

test('candidates take every card of the symbol, once for each other card that could end on top', () => {
  const state = position({ hands: ['G4 R4 B4 G4 R7 W', 'Y1'], discards: 'R9' })
  expect(candidates(state)).toEqual([
    play('R4 B4 G4 G4'),
    play('R4 G4 G4 B4'),
    play('R4 G4 B4 G4'),
    play('R7'),
    ...[...'RYGB'].map((colour) => play('W', colour)),
  ])
})

test('a hand of nearly the whole deck is counted right', () => {
  const state = position({ hands: ['R1', 'Y1'], discards: 'R9' })
  state.hands[0].push(...state.pile.splice(0))
  const plays = candidates(state)
  expect(plays.filter((move) => uno.check(state, move))).toEqual([])
  // The leads 0, 1, 9, the ten other red symbols, and the black cards, each by its ways.
  expect(plays).toHaveLength(1 * 3 + 2 * 6 + 7 * 6 + 20 * 7 + 8 * 4)
})

describe('Wise', () => {
  test('scores by its table', () => {
    const state = position({ hands: ['R4 G4 G7 R+ W', 'Y1', 'Y2 Y3'], discards: 'R9' })
    // Two cards -4, a green kept +1, colour changed +1, next holds one -3. Then -2, +1, -1, victim +3.
    expect(scores(state)).toEqual([-5, 1, -6, -7, -6, -7])
  })

  test('avoids keeping only black cards', () => {
    const state = position({ hands: ['R4 W', 'Y1 Y2 Y3 Y4'], discards: 'R9' })
    expect(wise(uno.view(state, 0), new Random(1))).toEqual(play('W', 'R'))
  })

  test('remembers a pass until the next draw, but not a pass that follows a pass', () => {
    const state = position({ hands: ['Y1', 'Y2', 'R+ G5'], discards: 'R9', pile: 'B1 B2 B3 B4 B5 B6' })
    make(state, { kind: 'draw' }, { kind: 'draw' })
    expect(state.lacks.map(Boolean)).toEqual([true, false, false])
    make(state, play('R+'))
    expect(state.lacks[0]).toBe(0)
  })
})

describe('Expert', () => {
  const { expert } = engine.computers

  test('goes out when it can', () => {
    const state = position({ hands: ['G4 R4 B4', 'Y1'], discards: 'R9' })
    expect(expert(uno.view(state, 0), new Random(1))).toMatchObject({ cards: { length: 3 } })
  })

  test.each([
    ['House', HOUSE, 0.57],
    ['Standard', STANDARD, 0.53],
    ['Family', FAMILY, 0.56],
  ])('beats Wise under the %s rules', (_, rules, rate) => {
    const games = 2000
    let wins = 0
    for (let game = 0; game < games; game++) {
      const computers = game % 2 === 0 ? [expert, wise] : [wise, expert]
      const { state } = playOut(uno, { ...rules, ...AT_THE_TABLE }, computers, deriveSeed(3, game))
      if (state.out[0] === game % 2) wins++
    }
    expect(wins / games).toBeGreaterThan(rate)
  })
})
