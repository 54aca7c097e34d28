import { and } from '@core/messages/it/formats'
import { options, shared } from '../../../shared/code-game/messages/it'
import { lookAt, rowsShow } from '../../../shared/code-game/messages/it/coach'
import type * as english from '../en'

export const words: typeof english.words = {
  ...shared,
  name: 'Più o Meno',
  tagline: 'Scova un numero, cifra per cifra.',
  rules: [
    'Il segreto è una fila di cifre da 0 a 9, che possono ripetersi. Ogni cifra di un tentativo riceve un segno: + se quella del segreto è più alta, − se è più bassa, = se è giusta.',
  ],
  options,
  computers: {
    expert: {
      name: 'Esperto',
      style: 'Dimezza l’intervallo di ogni cifra, e non supera mai i quattro tentativi.',
    },
  },
  signs: { '+': 'più', '-': 'meno', '=': 'giusta' },
  par: (guesses) => `Il par di questo segreto, cioè i tentativi che servono all’Esperto, è ${guesses}.`,
  signsNeeded: 'Dai un segno a ogni cifra.',
  contradiction: (position, row, earlierRow) =>
    `Nessun codice possibile: in posizione ${position}, la riga ${row} contraddice la riga ${earlierRow}. Correggi una delle due.`,
  coach: {
    opening: 'Ogni posizione è una ricerca a sé, e una cifra centrale ne dimezza l’intervallo.',
    lookAt,
    known: (rows, position, digit) => `${rowsShow(rows)} che la cifra in posizione ${position} è ${digit}.`,
    between: (rows, position, low, high) =>
      `${rowsShow(rows)} che la cifra in posizione ${position} va da ${low} a ${high}.`,
    ranges: (ranges) => `Da sinistra a destra, le cifre possibili sono ${and(ranges)}.`,
    aim: 'Punta al centro di ogni intervallo.',
    signs: (signs) => `«${signs.join(' ')}»`,
    higher: (position, yours, guessed) =>
      `In posizione ${position} il tuo ${yours} è maggiore di ${guessed}.`,
    lower: (position, yours, guessed) => `In posizione ${position} il tuo ${yours} è minore di ${guessed}.`,
    same: (position, guessed) => `In posizione ${position} la cifra ${guessed} è giusta.`,
  },
}
