import type * as english from '../en/practice'
import { number, plural } from './formats'

export const practice: typeof english.practice = {
  cards: 'Allenamento',
  about: 'I tuoi errori ritornano, sempre più di rado man mano che li correggi.',
  due: (count) => plural(count, '# scheda da ripassare', '# schede da ripassare'),
  noCards: 'Ancora niente da ripassare. Ogni errore evidente in partita diventerà una scheda.',
  allDone: 'Niente da ripassare oggi. Prova un enigma o gioca una partita.',
  searching: 'Sto esaminando le tue ultime partite…',
  start: 'Allenati',
  puzzles: 'Enigmi',
  level: (level) => `Livello ${number(level)}`,
  solved: (count) => `Risolti: ${number(count)}`,
  puzzleTask: 'Trova la mossa migliore.',
  codeTask: 'Un solo codice si accorda con queste righe. Trovalo.',
  trap: (theme) => `La trappola più comune qui: ${theme}.`,
  comesAgain: 'Riproverai questa scheda dopo le altre.',
  finding: 'Preparo una posizione…',
  yourMove: 'Tocca a te',
  cardTask: (day) => `Dalla tua partita del ${day}. Va bene ogni mossa buona quanto quella del coach.`,
  dealtAfresh: 'Il segreto è nuovo e le righe possono essere state rimescolate.',
  right: 'Giusto',
  wrong: 'C’era di meglio',
  answer: 'La soluzione',
  comesBack: (days) => plural(days, 'Questa scheda torna domani.', 'Questa scheda torna tra # giorni.'),
  next: 'Avanti',
  trends: 'I tuoi errori nel tempo',
  trendsHelp: 'Ognuno in percentuale delle tue decisioni in quel gioco. Più è basso, meglio è.',
  times: (count) => plural(count, '# volta', '# volte'),
  setAside: (keptAs) =>
    `Il file dell’allenamento è danneggiato o viene da una versione più recente. È conservato come ${keptAs}, e dalle tue partite nascono nuove schede.`,
}
