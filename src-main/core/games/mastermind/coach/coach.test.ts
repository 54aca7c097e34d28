import { describe, expect, test } from 'vitest'
import { isFault, isMistake } from '@core/contract/grades'
import { testClaims } from '@core/testing/claims'
import { codeClaims } from '../../shared/code-game/testing/claims'
import { coaching } from '../../shared/code-game/testing/coaching'
import { engine } from '../engine'
import { pegScoring } from '../rules'

const { hintAfter, review, hintForMaker } = coaching(engine)
const classic = { colours: 6 }
/** Against 3632 these leave only the secret. */
const pinning = ['1122', '1344', '3526', '1462']

describe('a hint', () => {
  test('counts 256 codes after 1122 earns one exact peg, and says what the row rules out', () => {
    const { nudge, reason } = hintAfter(classic, '3632', ['1122'])
    expect(nudge).toBe('256 codes still fit. Count the pegs that row 1 scored.')
    expect(reason).toBe('Row 1 scores only one peg. So red (1) and yellow (2) each occur at most once.')
  })

  test('gives the argument, and cites the pegs that it rests on', () => {
    expect(hintAfter(classic, '5643', ['3344', '5566'])).toMatchObject({
      reason: expect.stringContaining(
        'Rows 1 and 2 share no possible colour, and score two plus two pegs. That is all four. So the secret has no red (1) or yellow (2)',
      ),
      cited: { rows: [0, 1] },
      notes: { most: { 1: 0, 2: 0 } },
    })
  })

  test('does not go back to what the player’s guesses show that they know', () => {
    const { nudge, reason, candidates } = hintAfter(classic, '5643', ['1122', '3344', '5566', '3546', '3546'])
    expect(nudge + reason).not.toMatch(/red|yellow/)
    // Every colour can still be at every position, so there is nothing to argue.
    expect(reason).toContain('settle the colours, but not their order')
    expect(candidates?.items).toEqual(['3465', '4356', '5643', '6534'])
  })

  test('uses the marks on each peg at the easy size', () => {
    const { nudge, reason } = hintAfter({ ...classic, eachPeg: true }, '3632', ['3323'])
    // 3 is first, the other 3 is third, and 2 is in either of the others: with no third 3, that is 5 + 5 − 1 codes.
    expect(nudge).toMatch(/^9 codes still fit/)
    expect(reason).toContain('green (3) is at position 1')
  })

  test('gives the code only in its third step', () => {
    const { nudge, reason, answer, move } = hintAfter(classic, '3632', pinning)
    expect(move).toEqual({ type: 'guess', code: '3632' })
    expect(answer).toBe('Guess 3632 (green, purple, green, yellow). It must be the secret.')
    expect(nudge + reason).not.toContain('3632')
  })

  test('is a code that fits on the last try, even where a probe would tell more', () => {
    const guesses = ['1234', '1235', '1236']
    expect(hintAfter({}, '1230', guesses).answer).toContain('rules it out as the secret')
    expect(hintAfter({ attempts: 4 }, '1230', guesses).answer).toContain('It fits every row')
  })

  test('explains the scoring to a maker who typed the secret, and to no other', () => {
    const asked = { type: 'guess', code: '1211' } as const
    expect(hintForMaker([{ type: 'secret', code: '1122' }, asked])).toMatchObject({
      reason:
        'Position 1 matches exactly. Among the pegs left over, the guess and your secret share yellow (2) and red (1).',
      move: { type: 'feedback', feedback: { exact: 1, misplaced: 2 } },
    })
    expect(hintForMaker([{ type: 'secret', code: null }, asked])).toBeUndefined()
    expect(hintForMaker([])).toBeUndefined()
  })
})

describe('a review', () => {
  test('expects of the start what the best play needs', () => {
    // The optimum at 4 × 6 is 5,625 guesses for 1,296 secrets, and the best known at 4 × 10 is 5.62 a secret.
    expect(-review(classic, '3632', ['1123']).standing).toBeCloseTo(5625 / 1296, 0.9)
    expect(-review({}, '3632', ['1234']).standing).toBeCloseTo(5.62, 0.9)
  })

  test('gives trying the colours in pairs no red mark, until the rows show that a pair is not there', () => {
    const opening = ['1122', '3344', '5566']
    for (const options of [classic, {}])
      for (const secret of ['1356', '5264', '6655', '2415', '4453', '6131'])
        for (const length of [1, 2, 3])
          expect(isMistake(review(options, secret, opening.slice(0, length)))).toBe(false)
    expect(review(classic, '2413', opening).comment).toContain('found out nothing')
  })

  test('blames a weak guess for finding out little, and not for contradicting a row', () => {
    const weak = review(classic, '3632', ['1122', '1121'])
    expect(isFault(weak)).toBe(true)
    expect(weak.comment).toMatch(
      /^\d{4} finds out more: on average it leaves about \d+ codes, and your guess \d+\.$/,
    )
  })

  test('names the row that a wasted guess contradicts', () => {
    const wasted = review(classic, '3632', [...pinning, '3633'])
    expect(wasted).toMatchObject({ grade: 'blunder', cost: 1, standing: -5 })
    expect(wasted.comment).toBe(
      'Only 3632 still fitted every row. Your guess contradicts row 1, which would have read 0 exact, 0 misplaced had it been the secret.',
    )
  })

  test('a guess costs the same whether or not it happens to win, and the best opening in other colours nothing', () => {
    expect(review(classic, '1111', ['1111']).cost).toBe(review(classic, '2222', ['1111']).cost)
    expect(isFault(review(classic, '2222', ['1111']))).toBe(true)
    // 1234 leaves fewer codes, but this pattern needs the fewest guesses.
    expect(review(classic, '3632', ['5646']).cost).toBe(0)
  })

  test('never blames a hint', () => {
    for (const [options, secret] of [
      [classic, '6514'],
      [{ attempts: 4 }, '9027'],
      [{ positions: 7 }, '9027715'],
    ] as const) {
      const guesses: string[] = []
      while (guesses.length < 4 && guesses.at(-1) !== secret) {
        const { move } = hintAfter(options, secret, guesses)
        guesses.push(move.type === 'guess' ? move.code : '')
        expect(review(options, secret, guesses).cost).toBe(0)
      }
    }
  })

  test('owns up to noise where it estimates, and only there', () => {
    expect(review(classic, '3632', pinning).noise).toBe(0)
    const estimated = review({ positions: 6 }, '313507', ['111111'])
    expect(estimated.noise).toBeGreaterThan(0)
    expect(isFault(estimated)).toBe(true)
  })
})

testClaims(
  codeClaims(engine, pegScoring, [classic, { ...classic, attempts: 4 }, { ...classic, repeats: false }]),
)

test('a hint never lists every colour', () => {
  const { reason } = hintAfter({}, '1470', ['1234', '5678', '9012', '1234'])
  expect(reason.match(/\(\d\)/g)?.length ?? 0).toBeLessThanOrEqual(4)
})
