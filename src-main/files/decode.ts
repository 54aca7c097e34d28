/** Text as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */

/** Takes a file's bytes piece by piece, and then nothing, to flush what it held back. */
export type Decoder = (bytes?: Uint8Array) => string

const SAMPLE_BYTES = 512

function utf16Kind(head: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le'
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be'
  // Without a mark, Latin text gives itself away by a zero in every other byte.
  const sample = head.subarray(0, SAMPLE_BYTES)
  const zeros = [0, 0]
  sample.forEach((byte, at) => (zeros[at % 2] += Number(byte === 0)))
  const many = sample.length / 4
  if (zeros[1] > many && zeros[0] < many) return 'utf-16le'
  if (zeros[0] > many && zeros[1] < many) return 'utf-16be'
  return undefined
}

function eightBitDecoder(): Decoder {
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
  const windows = new TextDecoder('windows-1252')
  const longestCharacter = 4
  let held: Uint8Array = new Uint8Array()

  function decode(bytes: Uint8Array): string {
    try {
      return utf8.decode(bytes)
    } catch {
      // Files get pasted together, so one line in another encoding must not spoil the rest.
      const lineEnd =
        bytes.subarray(0, -1).lastIndexOf(0x0a, bytes.length >> 1) + 1 || bytes.indexOf(0x0a) + 1
      if (lineEnd === 0 || lineEnd === bytes.length) return windows.decode(bytes)
      return decode(bytes.subarray(0, lineEnd)) + decode(bytes.subarray(lineEnd))
    }
  }

  return (piece) => {
    if (!piece) return decode(held)
    const bytes = Buffer.concat([held, piece])
    // The last character may be cut in two: hold back from the byte that starts it.
    const tail = Math.max(0, bytes.length - longestCharacter)
    const lead = bytes.subarray(tail).findLastIndex((byte) => byte >= 0xc0)
    const cut = lead < 0 ? bytes.length : tail + lead
    held = bytes.subarray(cut)
    return decode(bytes.subarray(0, cut))
  }
}

/** `head` is the first piece, which must be given to the decoder as well. */
export function decoderFor(head: Uint8Array): Decoder {
  const kind = utf16Kind(head)
  const utf16 = kind && new TextDecoder(kind)
  const decode: Decoder = utf16 ? (bytes) => utf16.decode(bytes, { stream: !!bytes }) : eightBitDecoder()
  return (bytes) => decode(bytes).replaceAll('\uFEFF', '')
}
