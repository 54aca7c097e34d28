/** The code that lets someone in, and the token that keeps their seat. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'

/** Crockford's base 32, as in game codes. Eight of them are 40 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const CODE_LENGTH = 8
const TOKEN_BYTES = 16

export function newCode(): string {
  return [...randomBytes(CODE_LENGTH)].map((byte) => ALPHABET[byte % ALPHABET.length]).join('')
}

/** In either case, and with the letters that look like digits. */
export function isCode(typed: string, code: string): boolean {
  const read = Buffer.from(typed.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1'))
  return read.length === code.length && timingSafeEqual(read, Buffer.from(code))
}

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url')
}

/** What the host keeps of a token, so that the stored table gives nobody a seat. */
export function fingerprintOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url')
}
