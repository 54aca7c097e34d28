import type * as english from '../en/puzzle'

export const puzzle: typeof english.puzzle = {
  title: 'Enigma di Mastermind',
  level: 'Livello',
  levelNamed: (level, name) => `Livello ${level}: ${name}`,
  prompt: 'Un solo codice è compatibile con queste righe. Trovalo.',
  check: 'Verifica',
  next: 'Prossimo enigma',
  solved: 'Risolto',
  found: 'Hai trovato l’unico codice possibile.',
  foundWithHints: 'L’hai trovato, con qualche aiuto.',
  tally: (count) => `Risolti senza aiuti a questo livello: ${count}`,
  wrong: (code, row, feedback) => `Non è ${code}: la riga ${row} avrebbe dato ${feedback}.`,
  techniques: ['Escludere', 'Contare', 'Collocare', 'Confrontare', 'Supporre'],
}
