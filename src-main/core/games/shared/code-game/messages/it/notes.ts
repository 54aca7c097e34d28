import type * as english from '../en/notes'

export const notes: typeof english.notes = {
  title: 'Appunti',
  anywhere: 'in tutto il codice',
  crossed: 'escluso',
  confirmed: 'confermato',
  clear: 'Cancella gli appunti',
  take: 'Annota l’indizio',
  mark: 'Escludi o conferma',
  copy: 'Copia una riga',
  copyRow: (row) => `Copia la riga ${row}`,
  helpers: 'Aiuti',
  fill: 'Annota le deduzioni semplici',
  warn: 'Segnala le contraddizioni',
  assists: 'La partita conta come assistita.',
  clock: 'Cronometro',
  clockHelp: 'Parte al primo tentativo e ricorda i tempi migliori.',
  best: (time) => `Record: ${time}`,
  record: 'Miglior tempo!',
  clash: (row, feedback) =>
    `Non può essere il segreto: la riga ${row} avrebbe dato ${feedback}. Conferma di nuovo per giocarlo lo stesso.`,
  position: (position) => `posizione ${position}`,
}
