import type * as english from '../en/hands'
import { number } from './formats'

export const hands: typeof english.hands = {
  files: 'Storici delle mani',
  export: 'Esporta le mani',
  hand: 'Mano',
  previous: 'Mano precedente',
  next: 'Mano successiva',
  nobody: 'Nessuno',
  scaled: (scale) => `Gli importi sono moltiplicati per ${number(scale)}, in fiches intere.`,
}
