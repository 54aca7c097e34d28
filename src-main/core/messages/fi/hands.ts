import type * as english from '../en/hands'
import { number } from './formats'

export const hands: typeof english.hands = {
  files: 'Käsihistoriat',
  export: 'Vie jaot',
  hand: 'Jako',
  previous: 'Edellinen jako',
  next: 'Seuraava jako',
  nobody: 'Ei ketään',
  scaled: (scale) => `Summat näytetään kokonaisina merkkeinä, kertoimella ${number(scale)}.`,
}
