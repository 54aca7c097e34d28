import type * as english from '../en/hands'
import { number } from './formats'

export const hands: typeof english.hands = {
  files: 'Históricos de mãos',
  export: 'Exportar mãos',
  hand: 'Mão',
  previous: 'Mão anterior',
  next: 'Próxima mão',
  nobody: 'Ninguém',
  scaled: (scale) => `Os valores aparecem multiplicados por ${number(scale)}, em fichas inteiras.`,
}
