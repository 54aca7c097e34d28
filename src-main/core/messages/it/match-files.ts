import type * as english from '../en/match-files'

export const matchFiles: typeof english.matchFiles = {
  damaged: 'Questa non è una partita completa di Parlour.',
  newer: 'Questa partita proviene da una versione più recente di Parlour.',
  notOurs: (file) =>
    `${file} non è una partita salvata, un’esportazione della cronologia, uno storico di mani o un registro di Uno.`,
  illegalMove: (move) => `La mossa ${move} non è valida.`,
  cutOff: (file, found, promised) => `${file} è troncato: contiene ${found} delle sue ${promised} partite.`,
}
