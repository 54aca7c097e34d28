import { describe, expect, test } from 'vitest'
import { testClaims } from '@core/testing/claims'
import { codeClaims } from '../shared/code-game/testing/claims'
import { coaching } from '../shared/code-game/testing/coaching'
import { analyseRanges } from './analysis'
import { solveSecret } from '../shared/code-game/bots'
import { plusMinusSolver } from './bots'
import { parFor } from './par'
import { signScoring } from './rules'
import { engine } from './engine'

const { hintAfter, review, hintForMaker } = coaching(engine)

test('the opening 5555 can expect the optimal 3.7517 guesses', () => {
  const start = analyseRanges(
    Array.from({ length: 4 }, () => ({ low: 0, high: 9 })),
    12,
  )
  expect(start.length('5555').guesses).toBeCloseTo(3.7517, 9)
  // Each digit is lower 5 times in 10, right once and higher 4 times.
  expect(start.codesLeft('5555')).toBeCloseTo(4.2 ** 4, 9)
})

describe('a hint', () => {
  test('points at the widest range and the rows that bound it', () => {
    expect(hintAfter({}, '2024', ['3333', '1118'])).toMatchObject({
      nudge: '4 codes still fit. See what you can tell about position 4 from rows 1 and 2.',
      reason:
        'Rows 1 and 2 together show that position 4 lies from 4 to 7. From left to right, the digits can be 2, 0, 2 and 4–7. Aim at the middle of each range.',
      move: { type: 'guess', code: '2025' },
    })
  })

  test('explains and corrects a wrong row', () => {
    const hint = hintForMaker([
      { type: 'secret', code: '1234' },
      { type: 'guess', code: '4278' },
      { type: 'feedback', feedback: '-=-+' },
      { type: 'audit', fits: false },
    ])
    expect(hint?.reason).toContain('At position 4 your 4 is lower than 8.')
    expect(hint?.move).toEqual({ type: 'correct', row: 0, feedback: '-=--' })
  })
})

describe('a review', () => {
  test('accepts exactly the openings that need the fewest guesses', () => {
    const sound = [...'0123456789'].filter((digit) => review({}, '2024', [digit.repeat(4)]).grade === 'best')
    expect(sound).toEqual(['3', '4', '5', '6'])
  })

  test('blames a guess that forgets a digit already found', () => {
    const judgement = review({}, '2024', ['3333', '1118', '2125'])
    expect(judgement).toMatchObject({ best: '2025', noise: 0 })
    expect(judgement.cost).toBeCloseTo(0.25)
    expect(judgement.comment).toContain('2025 fitted every row, so it could have won at once.')
    expect(judgement.comment).toContain('contradicts row 2')
  })
})

testClaims(codeClaims(engine, signScoring, [{}, { attempts: 4 }]))

test('par is what Expert needs', () => {
  const options = engine.game.defaults.options
  for (let number = 0; number < 10_000; number += 11) {
    const secret = String(number).padStart(4, '0')
    expect(parFor(secret)).toBe(solveSecret(signScoring, plusMinusSolver, options, secret).length)
  }
})
