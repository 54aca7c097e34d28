type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>>

/** Numbers, plurals and lists as one language writes them. */
export interface Formats {
  /** With at most `decimals` decimals. */
  number(value: number, decimals?: number): string
  /** With a plus sign when positive. */
  signed(value: number, decimals?: number): string
  /** 0.25 as 25%, with exactly `decimals` decimals. */
  percent(share: number, decimals?: number): string
  /** The form that suits `count`, with `#` standing for the number. `more` has the language's other categories. */
  plural(count: number, one: string, other: string, more?: PluralForms): string
  and(items: readonly string[]): string
  or(items: readonly string[]): string
  /** With its first letter in upper case, to open a sentence. */
  capital(text: string): string
}

/** For a share or a mean of nothing. */
const BLANK = '–'

/** Making a formatter costs far more than using it, enough for a long log to drop a frame of Snake. */
function numberWriter(
  locale: string,
  optionsFor: (decimals: number) => Intl.NumberFormatOptions,
): Formats['number'] {
  const formatters: Intl.NumberFormat[] = []
  return (value, decimals = 0) =>
    Number.isNaN(value)
      ? BLANK
      : (formatters[decimals] ??= new Intl.NumberFormat(locale, optionsFor(decimals))).format(value)
}

export function formatsFor(locale: string): Formats {
  const number = numberWriter(locale, (most) => ({ maximumFractionDigits: most, signDisplay: 'negative' }))
  let plurals: Intl.PluralRules | undefined
  return {
    number,
    signed: numberWriter(locale, (most) => ({ maximumFractionDigits: most, signDisplay: 'exceptZero' })),
    percent: numberWriter(locale, (decimals) => ({
      style: 'percent',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    })),
    plural(count, one, other, more) {
      plurals ??= new Intl.PluralRules(locale)
      const forms: PluralForms = { one, ...more }
      return (forms[plurals.select(count)] ?? other).replace('#', number(count, 2))
    },
    and: (items) => new Intl.ListFormat(locale, { type: 'conjunction' }).format(items),
    or: (items) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
    capital: (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1),
  }
}
