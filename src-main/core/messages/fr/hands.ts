import type * as english from '../en/hands'
import { number } from './formats'

export const hands: typeof english.hands = {
  files: 'Historiques de mains',
  export: 'Exporter les mains',
  hand: 'Main',
  previous: 'Main précédente',
  next: 'Main suivante',
  nobody: 'Personne',
  scaled: (scale) => `Les montants sont multipliés par ${number(scale)}, en jetons entiers.`,
}
