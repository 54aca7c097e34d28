/** The symbols that someone uses for a game's own, such as letters for colours. */

const LETTERS = 'ABCDEFGHIJ'
export const FROM_ZERO = '0123456789'

/** Gives each symbol of `code` in `from` the one at the same place in `to`. Any other stays as it is. */
export function translate(code: string, from: string, to: string): string {
  return [...code].map((symbol) => [...to][[...from].indexOf(symbol)] ?? symbol).join('')
}

/** As they were typed into a flag or a field; `undefined` unless they are distinct letters or digits. */
export function readSymbols(text: string): string | undefined {
  const symbols = [
    ...text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,;]/g, ''),
  ]
  const areSound =
    new Set(symbols).size === symbols.length && symbols.every((symbol) => /[\p{L}\d]/u.test(symbol))
  return areSound ? symbols.join('') : undefined
}

/** What stands for each of `own` in these guesses; `undefined` if that cannot be told from them. */
export function inferSymbols(guesses: readonly string[], own: string): string | undefined {
  const used = [...new Set(guesses.join(''))]
  const allAmong = (symbols: string): boolean => used.every((symbol) => symbols.includes(symbol))
  const [fromZero, fromA] = [FROM_ZERO, LETTERS].map((symbols) => symbols.slice(0, own.length))
  if (allAmong(own)) return own
  if (allAmong(fromZero)) return fromZero
  if (used.includes('A') && allAmong(fromA)) return fromA
  // A mistyped digit is a mistake, and not a way of writing.
  if (used.some((symbol) => FROM_ZERO.includes(symbol))) return own
  return used.length === own.length ? used.join('') : undefined
}
