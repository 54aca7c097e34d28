import type * as english from '../en'
import { and, number, percent, plural } from '@core/messages/it/formats'
import { words as plain } from '../../../messages/it'

export const words: typeof english.words = {
  name: 'Super tris',
  shortName: 'Super tris',
  tagline: 'Nove griglie in una. La tua casella è la prossima griglia dell’avversario.',
  rules: [
    'Nove griglie piccole ne formano una grande. Un tris vince una griglia piccola, e tre griglie in fila vincono la partita. Se le mosse finiscono prima, è pareggio.',
    'La casella che prendi manda l’avversario nella griglia che sta nella stessa posizione: dopo una casella in alto a sinistra, gioca nella griglia in alto a sinistra. Se è vinta o piena, ne sceglie una aperta.',
    'Le griglie, e le caselle di ognuna, sono numerate da 1 a 9 in ordine di lettura.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    planner: { name: 'Stratega', style: 'Prova a mente un centinaio di partite prima di ogni mossa.' },
    expert: { name: 'Esperto', style: 'Gioca a mente migliaia di partite prima di ogni mossa.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: {
    startLabel: 'Probabilità iniziale',
    standingLabel: 'Probabilità di vincere (il pareggio vale metà)',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'missed-block': plain.review.themes['missed-block'],
      'poisoned-board': 'Prendere una griglia che costa troppo',
      'free-move': 'Regalare una mossa libera',

      'missed-win': plain.review.themes['missed-win'],
      'missed-board': 'Lasciarsi sfuggire una griglia',
      'wrong-board': 'Mandare l’avversario nella griglia sbagliata',
    },
  },

  keys: { board: 'Griglia per numero', otherBoard: 'Altra griglia' },
  square: (board, cell) => `Griglia ${board}, casella ${cell}`,
  free: 'libera',
  boards: {
    open: (board) => `Griglia ${board}`,
    playable: (board) => `Griglia ${board}, in gioco`,
    full: (board) => `Griglia ${board}, piena`,
    won: (board, mark) => `Griglia ${board}, vinta da ${mark}`,
  },
  inBoard: (board) => `Nella griglia ${board}`,
  tapAgain: 'Toccala di nuovo per giocare lì.',
  anyBoard: 'In una griglia aperta, a scelta',
  played: (mark, board, cell) => `${mark} prende la casella ${cell} della griglia ${board}.`,
  closes: { won: 'La griglia è vinta.', full: 'La griglia è piena.' },
  line: (mark, boards) => `${mark} ha tre griglie in fila: ${and(boards.map(String))}.`,
  full: 'Le mosse sono finite, e nessuno ha tre griglie in fila.',
  taken: 'Quella casella è occupata. Scegline una libera.',
  closed: (board) => `La griglia ${board} è vinta o piena. Gioca in una illuminata.`,
  sentElsewhere: (board) => `L’ultima mossa ti manda nella griglia ${board}. Gioca lì.`,
  noSuchCell: 'Griglie e caselle sono numerate da 1 a 9.',
  over: plain.over,

  reasons: {
    among: (count) =>
      plural(count, 'La sua regola gli lascia una sola mossa.', 'Sceglie a caso fra # mosse.'),
    searched: (points, games) =>
      `Rendimento di questa mossa, in una ricerca di ${number(games)} partite: ${percent(points)}.`,
    proven: { ...plain.reasons.solved, loss: 'Contro un gioco perfetto ogni mossa perde.' },
  },

  coach: {
    nudgeLine: plain.coach.nudgeLine,
    nudgeLost: plain.coach.nudgeLost,
    nudgeWin: 'Da qui puoi forzare la vittoria.',
    nudgeBoard: 'C’è una griglia da vincere.',
    nudgeSending: 'Guarda dove ogni casella manderebbe l’avversario.',
    winsGame: 'La mossa migliore vince la terza griglia in fila, e la partita.',
    winsBoard: (board) => `La mossa migliore vince la griglia ${board}.`,
    blocks: (board) => `La mossa migliore blocca il tris dell’avversario nella griglia ${board}.`,
    givesChoice: (board, cell) =>
      `La casella ${cell} della griglia ${board} lascia scegliere la griglia all’avversario; la mossa migliore no.`,
    givesGame: (board, cell) =>
      `La casella ${cell} della griglia ${board} lascia vincere subito la partita all’avversario.`,
    givesBoard: (board, cell) =>
      `La casella ${cell} della griglia ${board} lascia vincere subito una griglia all’avversario; la mossa migliore no.`,
    play: (board, cell) => `Gioca la casella ${cell} della griglia ${board}.`,
    results: { win: 'Vince', draw: 'Pareggia', loss: 'Perde' },
    alreadyLost: plain.coach.alreadyLost,
    better: (board, cell) => `Era meglio la casella ${cell} della griglia ${board}.`,
    nudgeBlock: 'L’avversario ha due segni in fila. Puoi lasciar correre?',
    nudgeThreat: 'Cerca una casella che ti dia due segni in fila.',
    forcesWin: 'La mossa migliore vince contro ogni difesa.',
    allLose: 'Contro le risposte giuste, ogni mossa perde.',
    threatens: (board) =>
      `La mossa migliore mette due segni in fila, e minaccia così di vincere la griglia ${board}.`,
    loses: (board, cell) =>
      `Dopo la casella ${cell} della griglia ${board}, l’avversario può forzare la vittoria.`,
    furtherAhead: (board, cell, best, other) =>
      `Guardando più avanti, hai circa ${percent(best)} di probabilità con la mossa migliore, e ${percent(other)} con la casella ${cell} della griglia ${board}.`,
    sendsToLose: (board) =>
      `La mossa migliore manda l’avversario nella griglia ${board}, dove nessuna risposta può impedirti di vincere.`,
  },
}
