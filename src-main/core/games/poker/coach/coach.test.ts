import { describe, expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { isMistake } from '@core/contract/grades'
import { en } from '@core/testing/english'
import { Random } from '@core/contract/random'
import { cards, play, position, turnView } from '../testing/set-up'
import { readTable } from './appraisal'
import { coach } from './coach'
import { wagerWorths } from './wager-worths'

const context = { t: en, random: new Random(0) }
const RIVAL = 'QC QD 6D 4D 2D'
const draw = (text) => ({ kind: 'draw', cards: cards(text) })

function atTheDraw(held, mode = 'limit') {
  const state = position({ held: [held, RIVAL], mode })
  if (mode === 'limit') play(state, 'raise call')
  return state
}

function facingABet(held) {
  const state = position({ held: [held, RIVAL], button: 0, seats: ['person', 'guest'] })
  play(state, 'raise call', draw('6D 4D 2D'), 'pat raise')
  return state
}

const judge = (state, move) => coach.judge({ view: turnView(state), move }, context)

describe('hints', () => {
  test('four to a flush make one 9 times in 47', () => {
    const hint = coach.hint(turnView(atTheDraw('AH JH 8H 3H 5C')), context)
    expect(hint.reason).toContain('a flush 9 times in 47')
    expect(hint.answer).toBe('Keep A♥ J♥ 8♥ 3♥ and change 5♣.')
  })

  test('a longer draw is counted in a hundred', () => {
    // 2,592 of the 16,215 draws to a pair make two pair.
    expect(coach.hint(turnView(atTheDraw('KH KS 8H 3C 5C')), context).reason).toContain('16 times in 100')
  })

  test('a made straight stands pat', () => {
    expect(coach.hint(turnView(atTheDraw('9H 8S 7H 6C 5S', 'showdown')), context).move).toEqual(draw(''))
  })

  test('a bet is answered with the pot odds', () => {
    const hint = coach.hint(turnView(facingABet('9S 7H 5C 3S 2H')), context)
    expect(hint.reason).toContain(
      'Paying 4 brings the pot to 16, so the pot odds ask you to win 25% of the time.',
    )
    expect(hint.move).toEqual({ kind: 'fold' })
  })

  test('there is none between hands', () => {
    const state = facingABet('9S 7H 5C 3S 2H')
    play(state, 'fold')
    expect(coach.hint(turnView(state), context)).toBeUndefined()
  })
})

describe('reading the table', () => {
  /** The rival raises, draws three and bets. */
  function facing(rival, held) {
    const state = position({ held: [held, RIVAL], seats: ['person', rival] })
    play(state, 'raise call', draw(held.slice(6)), draw('6D 4D 2D'), 'call raise')
    state.table.hands[state.dealtIn.indexOf(0)] = cards(held)
    return coach.hint(turnView(state), context)
  }

  test('a middling pair catches Expert’s bluffs, but Steady has none to catch', () => {
    const [expert, steady] = ['expert', 'steady'].map((rival) => facing(rival, 'JS JH 9C 7S 3H'))
    expect(expert.move).toEqual({ kind: 'call' })
    expect(steady.move).toEqual({ kind: 'fold' })
    expect(steady.reason).toContain('is under 1%. That is not enough.')
    expect(steady.evidence.about).toBe(1)
    expect(steady.evidence.bars.map(({ label }) => label)).not.toContain('No pair')
  })

  test('every open wager has a bar, the advice first, and Expert’s shares make a whole', () => {
    const { choices, answer } = facing('expert', 'JS JH 9C 7S 3H')
    expect(choices.bars.map(({ label }) => label).sort()).toEqual(['Call 4', 'Fold', 'Raise to 8'])
    expect(answer).toContain(choices.bars[0].label)
    expect(choices.bars.find(({ label }) => label === 'Fold').value).toBe(0)
    expect(sum(choices.bars.map(({ note }) => Number(/\d+/.exec(note))))).toBeCloseTo(100, -0.5)
  })

  test('two pair grows less hopeful as a rival shows strength', () => {
    const state = position({ held: ['8S 8H 7C 7S 9S', RIVAL], seats: ['person', 'expert'], button: 0 })
    play(state, 'raise call', draw('6D 4D 2D'), draw('9S'), 'call')
    const checkedTo = readTable(turnView(state)).chance
    play(state, 'raise raise')
    expect(checkedTo).toBeGreaterThan(0.7)
    expect(readTable(turnView(state)).chance).toBeLessThan(0.35)
  })

  test('Novice is never bluffed, and pays off a good hand', () => {
    function hintWith(held) {
      const state = position({ held: [held, RIVAL], seats: ['person', 'novice'], button: 0 })
      play(state, 'raise call', draw('6D 4D 2D'), 'pat call')
      return coach.hint(turnView(state), context)
    }
    expect(hintWith('9S 7H 5C 3S 2H').move).toEqual({ kind: 'call' })
    expect(hintWith('KS KH 5C 5S 2H').reason).toContain('bet for value')
  })

  test('a call that ends the hand is worth its chance of the pot, less its price', () => {
    const state = facingABet('KS KH 5C 5S 2H')
    const reading = readTable(turnView(state))
    const options = wagerWorths(turnView(state), reading, { sample: 'choosing' })
    expect(options.find(({ move }) => move.kind === 'call').worth).toBeCloseTo(reading.chance * 16 - 4, 1)
  })
})

describe('review', () => {
  test('a call that Expert often makes is no mistake, even against a rival who never bluffs', () => {
    const state = position({ held: ['JS JH 9C 7S 3H', RIVAL], seats: ['person', 'steady'] })
    play(state, 'raise call', draw('9C 7S 3H'), draw('6D 4D 2D'), 'call raise')
    state.table.hands[state.dealtIn.indexOf(0)] = cards('JS JH 9C 7S 3H')
    const judgement = judge(state, { kind: 'call' })
    expect(judgement).toMatchObject({ grade: 'good', cost: 0, forgiven: 4 })
    expect(judgement.comment).toMatch(/^The better move was to fold\..+is not counted against you\.$/)
  })

  test('breaking three of a kind is a mistake, with the odds to show it', () => {
    const judgement = judge(atTheDraw('KS KH KD 7C 3S', 'showdown'), draw('KS KH'))
    expect(isMistake(judgement)).toBe(true)
    expect(judgement.comment).toMatch(
      /^It was better to keep K♠ K♥ K♦\. That draw ends with at least three of a kind 100% of the time/,
    )
  })

  test('keeping a kicker with three of a kind is too close to be one', () => {
    const judgement = judge(atTheDraw('KS KH KD 7C 3S', 'showdown'), draw('3S'))
    expect(judgement.cost).toBeGreaterThan(0)
    expect(isMistake(judgement)).toBe(false)
  })

  test('folding a full house costs about the pot', () => {
    const judgement = judge(facingABet('AS AH AD KS KH'), { kind: 'fold' })
    expect(judgement).toMatchObject({ played: 'Fold', best: 'Raise to 8', grade: 'blunder' })
    expect(judgement.cost - judgement.noise).toBeGreaterThan(12)
  })
})
