import { expect, test } from 'vitest'
import { isMistake } from '@core/contract/grades'
import { en } from '@core/testing/english'
import { Random } from '@core/contract/random'
import { unoWords } from '../messages'
import { colourOf } from '../rules/cards'
import { uno } from '../rules'
import { STANDARD } from '../rules/switches'
import { colour, make, play, position } from '../testing/positions'
import type { UnoMove, UnoState } from '../rules/types'
import { coach } from './coach'
import { imaginer } from './imagine'
import { reasonFor } from './reasons'

const effort = 0.15
const hintAt = (state: UnoState) =>
  coach.hint(uno.view(state, state.mover), { t: en, random: new Random(1), effort })

function judge(state: UnoState, move: UnoMove, seed = 1) {
  const view = uno.view(state, 0)
  const judgement = coach.judge({ view, move }, { t: en, random: new Random(seed), effort })
  return judgement ?? expect.fail('the move was not judged')
}

const forcedWin = () => position({ hands: ['R5 RS', 'Y1'], discards: 'R9' })

test('a hint that leaves one card says to call Uno, where the rules ask for it', () => {
  const layout = { hands: ['R5 G7', 'Y1'], discards: 'R9' }
  expect(hintAt(position({ ...layout, rules: STANDARD })).answer).toMatch(/ Call Uno as you play it\.$/)
  expect(hintAt(position(layout)).answer).not.toContain('Uno')
})

test('a rival who forgot to call Uno is to be caught', () => {
  const state = position({
    hands: ['R5 G1', 'Y1 Y2'],
    discards: 'R9',
    rules: { ...STANDARD, catching: true },
  })
  make(state, play('R5', undefined, false))
  expect(hintAt(state)).toMatchObject({ move: { kind: 'catch' }, reason: unoWords(en).coach.catchThem })
})

test('a skip and then the last card is a certain win', () => {
  expect(hintAt(forcedWin())).toEqual({
    nudge: 'You have 2 choices. Look at what each would leave you with.',
    reason: 'Keeping the turn pays when a card is ready to follow.',
    answer: 'Suggested: red skip. Your chance of winning is then about 100%.',
    choices: expect.objectContaining({
      bars: [{ label: 'Red skip', value: 1, figure: '100%' }, expect.objectContaining({ label: 'Red 5' })],
    }),
    move: play('RS'),
  })
})

test('with no hope left, the hint is to shed points', () => {
  const hand = 'R1 RV Y2 Y3 Y4 Y5 G1 G2 G3 G4 G5 G6 G7 B1 B2 B3 B4 B5 B6 B7'
  const state = position({ hands: [hand, 'Y1', 'G8', 'B8', 'Y8', 'Y7'], discards: 'R9', rules: STANDARD })
  expect(hintAt(state)).toMatchObject({
    answer: 'Suggested: red reverse. It sheds 20 points.',
    move: play('RV'),
  })
})

test('missing that win is a mistake, and finding it costs nothing', () => {
  const missed = judge(forcedWin(), play('R5'))
  expect(missed).toMatchObject({ played: 'Red 5', best: 'Red skip', standing: 1 })
  expect(missed.cost).toBeGreaterThan(0.25)
  expect(isMistake(missed)).toBe(true)
  expect(judge(forcedWin(), play('RS'))).toMatchObject({ grade: 'best', cost: 0 })
})

test('moves that are equal by symmetry are almost never called mistakes', () => {
  const state = position({ hands: ['G5 B5 G7 B7', 'Y1 Y2 Y3'], discards: 'R5' })
  const verdicts = Array.from({ length: 12 }, (_, seed) =>
    judge(state, play(seed % 2 ? 'G5 B5' : 'B5 G5'), seed),
  )
  expect(verdicts.filter(isMistake).length).toBeLessThanOrEqual(1)
  expect(verdicts.some(({ cost }) => cost > 0)).toBe(true)
})

test('a forgotten call is a mistake that is named', () => {
  const state = position({ hands: ['R5 W', 'Y1 Y2'], discards: 'R9', rules: STANDARD })
  const judgement = judge(state, play('R5', undefined, false))
  expect(judgement).toMatchObject({ bestMove: { call: true }, comment: unoWords(en).coach.forgotCall })
  expect(isMistake(judgement)).toBe(true)
})

test('the colour to name is never argued for by a count that another colour beats', () => {
  const state = position({ hands: ['R1 R2 R3 G4 G5', 'Y1 Y2'], discards: 'W', named: 'R', rules: STANDARD })
  state.phase = 'naming'
  const view = uno.view(state, 0)
  const naming = (letter) => ({
    move: { kind: 'name', colour: colour(letter) },
    wins: [],
    ownCards: 3,
    rivalCards: 2,
  })
  expect(reasonFor(view, naming('G'), naming('B'), en)).toBeUndefined()
  expect(reasonFor(view, naming('R'), naming('G'), en).text).toBe('You hold 3 cards in red.')
})

test('a forced move is explained but not judged', () => {
  const state = position({ hands: ['G5 G1', 'Y1'], discards: 'R9' })
  const view = uno.view(state, 0)
  expect(hintAt(state)).toMatchObject({ move: { kind: 'draw' }, answer: 'Your only move: drawing.' })
  expect(
    coach.judge({ view, move: { kind: 'draw' } }, { t: en, random: new Random(1), effort }),
  ).toBeUndefined()
})

test('someone who passed on red is never imagined with red', () => {
  const state = position({ hands: ['R1 R2 G1 G2', 'Y3 Y4'], discards: 'R9', pile: 'B5 B6 B7' })
  make(state, play('R1'), { kind: 'draw' })
  const view = uno.view(state, 0)
  const random = new Random(1)
  const held = Array.from({ length: 100 }, () => imaginer(view)(random).hands[1]).flat()
  expect(new Set(held.map(colourOf))).toEqual(new Set([...'YGB'].map(colour)))
})
