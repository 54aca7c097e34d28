import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Measurement } from '@core/contract/experiment'
import { en } from '@core/testing/english'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { engine } from '../engine'
import { experiment } from '../experiment'
import { uno } from '../rules'
import { AS_LOGGED, HOUSE } from '../rules/switches'
import { writeLog } from './line'
import { LogReader } from './reader'
import { describeReason } from './reasons'

const GAME = `0\tt:JAK p:1 l:[JOKERI, PUN_N3] v:null n:2
1\tt:LÖI p:0 l:[PUN_N9, KEL_N9, VIH_N9] v:null n:0
2\tt:OHI p:1 l:[] v:null n:3
3\tt:LÖI p:0 l:[PLUS_4] v:SININEN n:0
4\tt:UNO p:0 l:[SIN_N2, KEL_N2] v:null n:0
5\tt:LÖI p:1 l:[KEL_N5, KEL_N5, PUN_N5, PUN_N5, VIH_N5, VIH_N5, SIN_N5] v:null n:0
6\tt:VTO p:0 l:[SIN_N7] v:null n:0
7\tt:VTO p:1 l:[SIN_N6, SIN_N6, PUN_N6, PUN_N6, KEL_N6, KEL_N6, VIH_N6, VIH_N6] v:null n:1
`

function read(text: string) {
  const games: Measurement[] = []
  const reader = new LogReader({ game: (measurement) => games.push(measurement) })
  for (const line of text.split('\n')) {
    const fault = reader.read(line)
    if (fault) return { games, fault }
  }
  return { games, fault: reader.finish() }
}

function simulate(seed: number, options = { ...HOUSE, ...AS_LOGGED }) {
  const random = new Random(seed)
  const computers = Array.from(
    { length: 2 + random.below(9) },
    () => engine.computers[random.pick(['dumb', 'wise'])],
  )
  const played = playOut(uno, options, computers, seed)
  return {
    log: writeLog([...played.state.opening, ...played.events], played.state.options),
    measured: experiment.measure(played),
  }
}

test('a game is measured by its lines', () => {
  expect(read(GAME)).toEqual({
    fault: undefined,
    games: [
      {
        turns: 8,
        turnsToWin: 7,
        winners: [0],
        placings: [1, 2],
        figures: [
          {
            dealt: 0,
            lines: 4,
            unos: 1,
            sameColour: 2,
            sameSymbol: 0,
            black: 1,
            namedColour: 1,
            couldNotPlay: 0,
          },
          {
            dealt: 1,
            lines: 4,
            unos: 0,
            sameColour: 1,
            sameSymbol: 0,
            black: 0,
            namedColour: 0,
            couldNotPlay: 3,
          },
        ],
      },
    ],
  })
})

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['spaces for tabs', (text) => text.replaceAll('\t', '    ')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['a decomposed Ö', (text) => text.normalize('NFD')],
  ['blank lines', (text) => text.replaceAll('\n', '\n \n\n')],
  ['no last line break', (text) => text.trimEnd()],
  ['a note of a reshuffle', (text) => text.replace('\n2', '\nSekoitettiin uudestaan.\n2')],
  ['a report after it', (text) => `${text}------\nPelitilasto\n  Pelaajia: 2\n`],
  [
    'a deal in two lines',
    (text) => text.replace(/.*/, '70\tt:JAK p:1 l:[JOKERI] v:null n:1\n0\tt:JAK p:1 l:[PUN_N3] v:null n:1'),
  ],
])('%s makes no difference', (_, change) => {
  expect(read(change(GAME))).toEqual(read(GAME))
})

describe('the first illegal line is named, with its reason', () => {
  test.each([
    ['JAK p:1', 'JAK p:10', 1, 'Uno is for 2 to 10 players, not 11.'],
    ['JOKERI, PUN_N3', 'PUN_N1, PUN_N3', 1, 'A deal turns up cards until'],
    ['0\tt:JAK p:1 l:[JOKERI, PUN_N3] v:null n:2\n', '', 1, 'No game is in progress'],
    ['PUN_N9, KEL', 'SIN_N9, KEL', 2, 'The blue 9 does not go on the red 3, with red to play.'],
    ['KEL_N9', 'KEL_N8', 2, 'must share a symbol'],
    ['KEL_N9', 'KEL_N10', 2, '“KEL_N10” is not a word'],
    ['OHI p:1', 'OHI p:0', 3, 'It is the turn of seat 1.'],
    ['n:3', 'n:2', 3, 'draws 3 cards before passing'],
    ['n:3', 'n:4', 3, 'At most 3 cards'],
    ['OHI', 'HAA', 3, 'HAA does not occur under this game’s rules'],
    ['2\tt:OHI p:1 l:[] v:null n:3\n', '', 3, 'This should be turn 2'],
    ['2\tt:OHI p:1 l:[] v:null n:3', 'nonsense', 3, 'This is not a turn'],
    ['2\tt:OHI p:1 l:[] v:null n:3', '0\tt:JAK p:1 l:[PUN_N1] v:null n:1', 3, 'A new deal begins'],
    ['v:SININEN', 'v:null', 4, 'A colour is named with a black card'],
    ['t:UNO', 't:LÖI', 5, 'should be UNO'],
    ['SIN_N2, KEL_N2', 'SIN_N2, SIN_N2, KEL_N2, KEL_N2', 5, 'holds only 3 cards'],
    ['VIH_N5, SIN_N5', 'KEL_N5, SIN_N5', 6, 'The deck has no further yellow 5.'],
    ['[SIN_N7] v:null', '[JOKERI] v:SININEN', 7, 'A black card cannot be the last'],
    [/7\t.*/, '\n\n', 7, 'stops in the middle of a game'],
  ])('%s as %j', (from, to, line, words) => {
    const { fault } = read(GAME.replace(from, to))
    expect(fault?.line).toBe(line)
    expect(fault && describeReason(fault.reason, en)).toContain(words)
  })
})

test('what is not a log is refused early', () => {
  expect(read('').fault).toMatchObject({ line: 1, reason: { code: 'empty' } })
  expect(read('Dear diary\n'.repeat(10_000)).fault).toMatchObject({
    line: 201,
    reason: { code: 'not-a-log' },
  })
  expect(read('x'.repeat(1001)).fault).toMatchObject({ line: 1, reason: { code: 'not-a-log' } })
})

test('our own logs read back to the same statistics', () => {
  const games = Array.from({ length: 120 }, (_, seed) => simulate(seed))
  expect(read(games.map(({ log }) => log).join(''))).toEqual({ games: games.map(({ measured }) => measured) })
})

test('any damage gives a result or a clear reason', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom('\n', '0', '9', '99999999999', 'JAK', 'VTO', 'OHI', 'JOKERI', 'PLUS_4, ', ']', ','),
  )
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), pieces), { minLength: 1, maxLength: 3 })
  const logs = [GAME, simulate(1).log, GAME + GAME]
  fc.assert(
    fc.property(fc.constantFrom(...logs), edits, (log, changes) => {
      const text = changes.reduce((whole, [where, cut, piece]) => {
        const at = where % whole.length
        return whole.slice(0, at) + piece + whole.slice(at + cut)
      }, log)
      const { games, fault } = read(text)
      if (!fault) return void expect(games).toHaveLength(read(log).games.length)
      expect(fault.line).toBeLessThanOrEqual(text.split('\n').length)
      expect(describeReason(fault.reason, en)).toMatch(/^(?!.*(?:undefined|NaN)).+\.$/s)
    }),
    { seed: 1, numRuns: 3000 },
  )
})
