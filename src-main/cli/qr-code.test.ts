import { stripVTControlCharacters } from 'node:util'
import { encode } from 'uqr'
import { expect, test } from 'vitest'
import { qrCode } from './qr-code'

test('the longest address leaves five of a terminal’s 24 rows free, and has every module', () => {
  const url = 'http://192.168.100.200:65535/ABCDEFGH'
  const lines = stripVTControlCharacters(qrCode(url)).split('\n')
  expect(lines.length).toBeLessThanOrEqual(19)
  const dark = lines.flatMap((line) =>
    ['█▀', '█▄'].map((light) => [...line].map((sign) => !light.includes(sign))),
  )
  const { data } = encode(url, { border: 2 })
  expect(dark.slice(0, data.length)).toEqual(data)
})
