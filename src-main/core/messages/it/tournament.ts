import type * as english from '../en/tournament'
import { number, plural } from './formats'

export const tournament: typeof english.tournament = {
  standings: 'Classifica',
  place: 'Posto',
  player: 'Giocatore',
  losses: 'Sconfitte',
  forfeits: 'A tavolino',
  levelWith: 'Alla pari con',
  levelNote:
    '«Alla pari con» indica i posti di chi queste partite non distinguono da quel giocatore. Le partite perse a tavolino contano tra le sconfitte.',
  crossNote: (label) =>
    `${label}, riga contro colonna. Un + o un − segue un risultato che il caso non spiega.`,
  faults: 'Errori',
  reportTitle: 'Torneo',
  entrants: 'I partecipanti',
  noFaults: 'Nessun errore.',
  out: 'Dopo cinque errori di fila ha perso il resto a tavolino, senza giocare.',
  download: 'Salva questa partita per aprirla in Parlour',
  chooseFolder: 'Iscrivi una cartella di bot…',
  timeAMove: (milliseconds) => `${number(milliseconds, 3)} ms a mossa`,
  inGame: (game, rival) => `Partita ${number(game)} contro ${rival}`,
  times: (count) => plural(count, '# volta', '# volte'),
  lostGame: (game, rival) => `Una partita persa: la numero ${number(game)} contro ${rival}`,
  lastMoves: (count) => `Le ultime ${number(count)} mosse. Le sue sono in grassetto.`,
  ownMoves: 'Le sue mosse sono in grassetto.',
  entries: (count) => `${number(count)} bot`,
  leaveOut: (folder) => `Escludi: ${folder}`,
  noEntries: (folder) =>
    `${folder} non contiene bot. Un bot è un file NOME.js o NOME.ts, oppure una cartella NOME con dentro bot.js o bot.ts.`,
  passedOver: (names) =>
    `Non inclusi: ${names.join(', ')}. Un bot è un file NOME.js o NOME.ts, oppure una cartella NOME con dentro bot.js o bot.ts.`,
  imports: (files) => `Importa ${files.join(', ')}.`,
  allOut: 'Tutti i giocatori sono stati esclusi per i loro errori.',
  tooMany: (most) => `Un torneo accetta fino a ${number(most)} giocatori.`,
}
