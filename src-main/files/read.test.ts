import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '@core/testing/arbitraries'
import { resultOrMessage, scratchFile, scratchFolder } from '../testing/scratch'
import { decoderFor } from './decode'
import { readLines } from './read'

function linesOf(content, limits = { bytes: 1e6, line: 100 }) {
  return resultOrMessage(async () => {
    const all = []
    for await (const { first, lines } of readLines(scratchFile(content), limits)) {
      expect(first).toBe(all.length + 1)
      all.push(...lines)
    }
    return all
  })
}

const TEXT = 'LÖI é\r\n\nlast\rline'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['UTF-16 LE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 LE without', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 BE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 BE without', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s reads like clean text', async (_name, bytes) => {
  expect(await linesOf(bytes)).toEqual(['LÖI é', '', 'last', 'line'])
})

test('a line in another encoding does not spoil its neighbours', async () => {
  const mixed = Buffer.concat([Buffer.from('Ö♠\n'), Buffer.from('Ö\n', 'latin1'), Buffer.from('Ö♥\n')])
  expect(await linesOf(mixed)).toEqual(['Ö♠', 'Ö', 'Ö♥'])
})

test('UTF-8 decodes alike wherever the pieces are cut', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', 'Ö', '♠', '🂡'), minLength: 1 })
  const property = fc.property(text, fc.nat(), (each, at) => {
    const bytes = Buffer.from(each)
    const decode = decoderFor(bytes)
    const cut = at % bytes.length
    expect(decode(bytes.subarray(0, cut)) + decode(bytes.subarray(cut)) + decode()).toBe(each)
  })
  fc.assert(property, SEEDED)
})

test('a CRLF that straddles two pieces is one line break', async () => {
  // The stream's pieces are 65,536 bytes, and 65,535 is a multiple of three.
  expect(await linesOf('\r\nx'.repeat(30_000))).toHaveLength(30_001)
})

test('NULs that a crash left spoil only their line', async () => {
  const whole = 'x'.repeat(40)
  expect(await linesOf(`${whole}\ncut${'\0'.repeat(4000)}\n${whole}`)).toEqual([whole, 'cut\uFFFD', whole])
})

test('what is past a limit, binary or unreadable is refused with its cause', async () => {
  expect(await linesOf('x\n'.repeat(600_000))).toContain('larger than the limit of 1 MB')
  expect(await linesOf(`ok\n${'x'.repeat(101)}`)).toContain('line 2: The line is longer than 100 characters.')
  expect(await linesOf(Buffer.alloc(100))).toContain('is not a text file')
  expect(await resultOrMessage(() => readLines(scratchFolder(), { bytes: 1e6, line: 9 }).next())).toContain(
    'it is a folder',
  )
})
