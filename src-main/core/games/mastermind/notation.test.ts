import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED, textLike } from '@core/testing/arbitraries'
import { en } from '@core/testing/english'
import { solveSecret } from '../shared/code-game/bots'
import { loadMessages } from '..'
import { positionsIn, readRows } from '../shared/code-game/notation'
import { solvers } from './bots'
import { pegNotation } from './notation'
import { mastermind, pegScoring } from './rules'

function read(text, { symbols, ...size } = {}) {
  const options = { ...mastermind.defaults.options, colours: 6, ...size }
  const reading = readRows(text, { scoring: pegScoring, notation: pegNotation, options, symbols }, en)
  if ('problem' in reading) return reading.problem(en)
  return reading.rows
    .map(({ guess, feedback }) => `${guess}:${feedback.exact},${feedback.misplaced}`)
    .join(' ')
}

test('every way of writing a guess, a link and feedback reads the same, on one line or several', () => {
  const guesses = [
    (code) => code,
    (code) => [...code].join(' '),
    (code) => `[${[...code].join(', ')}]`,
    (code) => `(${[...code]})`,
    (code) => `"${code}"`,
  ]
  const links = [':', ' : ', ' -> ', '->', ' = ', '=', ' ', '\t', ' → ', ',', ' - ']
  const feedbacks = [
    'x,y',
    'x, y',
    '(x,y)',
    'x y',
    'x/y',
    'x black; y white',
    'xAyB',
    'xa yb',
    'xByW',
    'yWxB',
    'xByC',
    'x black y white',
    'y white, x black',
    'x bulls and y cows',
    'y misplaced, x exact',
    'black: x, white: y',
    'BxWy',
  ]
  for (const guess of guesses) {
    for (const link of links) {
      for (const feedback of feedbacks) {
        const row = (code, x, y) => guess(code) + link + feedback.replace(/(?<!e)x/, x).replace('y', y)
        for (const between of [' ', '\n', ';\r\n', ', ']) {
          const text = [row('1122', 1, 0), row('1344', 0, 2)].join(between)
          expect(read(text), text).toBe('1122:1,0 1344:0,2')
        }
      }
    }
  }
})

test.each([
  ['0011:2,0 2253:0,1', {}, '1122:2,0 3364:0,1'],
  ['1190:2,0', { colours: 10 }, '1190:2,0'],
  ['aabb:2,0 CCDF:0,1', {}, '1122:2,0 3346:0,1'],
  ['RRGG:0,2 BBYY:1B', { symbols: 'RGBYOP' }, /“1B” does not tell which pegs are exact/],
  ['RRGG:0B2W BBYY:1B', { symbols: 'RGBYOP' }, '1122:0,2 3344:1,0'],
  ['1122:2A 3344:1B', {}, '1122:2,0 3344:0,1'],
  ['RRGG:0,2 BBYY:1,0 OOPP:0,0', {}, '1122:0,2 3344:1,0 5566:0,0'],
  ['# Monday\n1. 1122: 1 bull # hmm\n\n2. 3344: 2 cows\n', {}, '1122:1,0 3344:0,2'],
  ['', {}, ''],
  ['Guess 1: 1122 ●○\nGuess #2 - 3344 ⚫️ ⚫️ ⚪️\nRow 3 5566 ····', {}, '1122:1,1 3344:2,1 5566:0,0'],
  ['A. 1122 BWW\nb) 3344: w\n(3) 5566 -\nEssai 4 : 1 2 3 4: none', {}, '1122:1,2 3344:0,1 5566:0,0 1234:0,0'],
  ['AABB B CCDD WW', {}, '1122:1,0 3344:0,2'],
  ['1122: one black peg and no white pegs; 3344 two cows', {}, '1122:1,0 3344:0,2'],
  ['1234 — 2 digits are right, but in the wrong place\n5566 all digits are wrong', {}, '1234:0,2 5566:0,0'],
  ['1234 one number is correct and in its place', {}, '1234:1,0'],
  ['1234 two numbers are correct', {}, /is not like/],
  ['red, red, blue, blue: 1 black 0 white green-pink-pink-red 0,1', {}, '1144:1,0 3551:0,1'],
  ['White Black Red Red 1 black 1 white', {}, '6511:1,1'],
  ['red green blue pink 0,1 white black orange red 1,0', {}, /names more than 6 colours/],
  ['RRGG:0,2 BBYY:0,2', {}, /uses RGBY, which does not tell what all 6 symbols are/],
  ['RRGX:0,2', { symbols: 'RGBYOP' }, /Row 1.*“X” is not used/],
  ['0116:1,0', {}, /Row 1.*“0” is not used/],
  ['1122:1,0 134:0,1', {}, /Row 2.*“134”: A code has 4 positions/],
  ['123 1 0\n456 0 1', {}, /Row 1.*“123”: A code has 4 positions/],
  ['1122:1 black 2 bulls', {}, /does not tell which pegs/],
  ['1122:3,1', {}, /No code could ever give/],
  ['1122:10', {}, /“1122:10”, is not like 1122:1,0/],
  ['1122:1,0 '.repeat(101), {}, /up to 100 rows/],
])('case %# reads as it should, or says why not', (text, options, expected) => {
  expect(read(text, options)).toEqual(
    typeof expected === 'string' ? expected : expect.stringMatching(expected),
  )
})

test('any text gives rows or one line that says what is wrong', () => {
  const pieces = textLike('1122', '1 2 3 4', ':', ',', '1', '9', ' ', '\n', 'A', 'B', 'white', '->', '[', '#')
  const property = fc.property(
    pieces,
    (text) => void expect(read(text)).toMatch(/^((\d{4}:\d,\d ?)*|(Row \d+ of the|The) history.+)$/),
  )
  fc.assert(property, { ...SEEDED, numRuns: 3000 })
})

test.each([
  [3, 3, true],
  [3, 3, false],
  [3, 10, true],
  [4, 5, false],
  [6, 3, true],
])(
  'every strategy finds every secret at %i × %i (repeats: %s), below the settings’ sizes',
  (positions, colours, repeats) => {
    const options = { ...mastermind.defaults.options, positions, colours, repeats }
    const symbols = [...pegScoring.symbols(options)]
    let secrets = ['']
    while (secrets[0].length < positions) {
      secrets = secrets.flatMap((code) =>
        symbols.filter((symbol) => repeats || !code.includes(symbol)).map((symbol) => code + symbol),
      )
    }
    for (const solver of Object.values(solvers)) {
      for (const secret of secrets)
        expect(solveSecret(pegScoring, solver, options, secret).length).toBeLessThanOrEqual(
          positions + colours,
        )
    }
  },
)

test('colours may be named in the language in force, and the answer is in the same words', async () => {
  const options = { ...mastermind.defaults.options, colours: 8 }
  const game = { scoring: pegScoring, notation: pegNotation, options }
  const { rows, write } = readRows('Bleu ciel, bleu, rouge, vert : 1,1', game, await loadMessages('fr'))
  expect([rows[0].guess, write('8421')]).toEqual(['8413', 'Bleu ciel Bleu Jaune Rouge'])
})

test.each([
  ['159 - nothing is correct', 3],
  ['1 2 3 1 0', 3],
  ['1 2 3 4 1 0', 4],
  ['red red red blue blue: BW', 5],
  ['12345:1,0 1234:0,1 oops', 5],
  ['', 4],
])('the guesses of “%s” have %i positions', (text, positions) =>
  expect(positionsIn(text, pegNotation, [4, 3, 5, 6], en)).toBe(positions),
)
