/** Numbers, plurals and lists as one language writes them. */
export interface Formats {
  /** With at most `decimals` decimals. */
  number(value: number, decimals?: number): string
  /** With a plus sign when positive. */
  signed(value: number, decimals?: number): string
  /** 0.25 as 25%, with exactly `decimals` decimals. */
  percent(share: number, decimals?: number): string
  /** The form that suits `count`, with `#` standing for the number. */
  plural(count: number, one: string, other: string): string
  and(items: readonly string[]): string
  or(items: readonly string[]): string
  /** With its first letter in upper case, to open a sentence. */
  capital(text: string): string
}

export function formatsFor(locale: string): Formats {
  const number = (value: number, decimals = 0): string =>
    value.toLocaleString(locale, { maximumFractionDigits: decimals, signDisplay: 'negative' })
  return {
    number,
    signed: (value, decimals = 0) =>
      value.toLocaleString(locale, { maximumFractionDigits: decimals, signDisplay: 'exceptZero' }),
    percent: (share, decimals = 0) =>
      share.toLocaleString(locale, {
        style: 'percent',
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }),
    plural: (count, one, other) =>
      (new Intl.PluralRules(locale).select(count) === 'one' ? one : other).replace('#', number(count, 2)),
    and: (items) => new Intl.ListFormat(locale, { type: 'conjunction' }).format(items),
    or: (items) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
    capital: (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1),
  }
}
