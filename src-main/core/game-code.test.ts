import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readGameCode, writeGameCode } from './game-code'
import { GAMES } from './games'
import { anyDeal, SEEDED } from './testing/arbitraries'

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const deal = { game: 'mastermind', ...GAMES[0].defaults, seed: 4_000_000_000 }
const code = writeGameCode(deal)

test('every deal comes back from its code', () => {
  fc.assert(
    fc.property(anyDeal, (each) => void expect(readGameCode(writeGameCode(each))).toEqual(each)),
    SEEDED,
  )
})

test('a code survives spaces, line breaks, case, look-alikes and a chat’s punctuation', () => {
  const mangled = ` “${code.toLowerCase().replace('-', ' –\r\n').replaceAll('1', 'l').replaceAll('0', 'o')}”.\u200b\n`
  expect(readGameCode(mangled)).toEqual(deal)
})

test('every single wrong character and every swap of neighbours is caught', () => {
  const plain = [...code.replaceAll('-', '')]
  const typos = plain.flatMap((_, at) => [
    ...[...ALPHABET].map((symbol) => plain.with(at, symbol)),
    at > 0 ? plain.with(at, plain[at - 1]).with(at - 1, plain[at]) : plain,
    plain.toSpliced(at, 1),
  ])
  const answers = typos
    .filter((typo) => typo.join() !== plain.join())
    .map((typo) => readGameCode(typo.join('')))
  expect(new Set(answers)).toEqual(new Set(['mistyped']))
})

test.each([0, 1, 2])('a code with a later number in place %i is from a newer version', (place) => {
  const body = [...code.replaceAll('-', '').slice(0, -3)].with(place, 'Z')
  const value = body.reduce((sum, symbol) => sum * 32n + BigInt(ALPHABET.indexOf(symbol)), 0n)
  const check = [...(value % 32_749n).toString(32).padStart(3, '0')].map(
    (digit) => ALPHABET[parseInt(digit, 32)],
  )
  expect(readGameCode([...body, ...check].join(''))).toBe('newer')
})

test('any other text gets a reason', () => {
  expect([' \n', 'x'.repeat(1e6)].map(readGameCode)).toEqual(['empty', 'tooLong'])
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...ALPHABET) }))
  fc.assert(
    fc.property(text, (each) => ['empty', 'mistyped'].includes(readGameCode(each))),
    SEEDED,
  )
})

test('codes that people already hold keep their meaning', () => {
  expect(GAMES.map(({ id, defaults }) => writeGameCode({ game: id, ...defaults, seed: 123_456_789 })))
    .toMatchInlineSnapshot(`
    [
      "1017-1AF5-9RBS-MFR7-B",
      "111B-MGXQ-4YNG-C9",
      "1211-SFMS-3P29-VGTZ",
      "1312-49G3-PWT4-1TZJ-T",
      "1415-QYW3-HE3Q-E",
      "1511-QMB2-8R26-3A8Q-M",
    ]
  `)
})
