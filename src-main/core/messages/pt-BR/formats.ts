import { formatsFor, type Formats } from '../formats'

const standard = formatsFor('pt-BR')

export const formats: Formats = {
  ...standard,
  // Intl counts zero as singular, but Brazilians write "0 pontos".
  plural: (count, one, other) => standard.plural(count, count === 0 ? other : one, other),
}
export const { number, signed, percent, plural, and, or, capital } = formats
