import type * as english from '../en'
import { and, number, or, percent, plural, withArticle } from '@core/messages/it/formats'

const all = (cells: readonly number[]): string => and(cells.map(String))
const any = (cells: readonly number[]): string => or(cells.map(String))
const points = (count: number): string => plural(count, '# punto', '# punti')

export const words: typeof english.words = {
  name: 'Tris',
  tagline: 'Tre in fila, contro cinque computer o un amico.',
  rules: [
    'X e O segnano a turno una casella libera. Le caselle sono numerate da 1 a 9 in ordine di lettura.',
  ],
  ruleBook: {
    line: 'Vince chi per primo ne allinea tre in orizzontale, in verticale o in diagonale.',
    fullGrid: 'Se la griglia si riempie senza un tris, è pareggio.',
    fork: 'Una doppia minaccia è una mossa che prepara due tris insieme. Se ne può bloccare uno solo, quindi vince.',
  },
  variants: {
    misere: { rule: 'Nel tris a perdere, chi allinea tre segni perde.', reminder: 'Chi fa tris perde' },
    vanishing: {
      rule: 'Nel tris effimero hai al massimo tre segni. Il quarto cancella il più vecchio, la cui casella non puoi prendere in quella mossa. La stessa posizione per la terza volta è un pareggio.',
      reminder: 'Il quarto segno cancella il più vecchio',
    },
  },
  options: {
    variant: { label: 'Regole', values: { plain: 'Classico', misere: 'A perdere', vanishing: 'Effimero' } },
    first: { label: 'Chi inizia', values: { x: 'X', o: 'O' } },
  },
  computers: {
    a: { name: 'Computer A', style: 'Gioca una casella libera a caso.' },
    b: { name: 'Computer B', style: 'Prende il centro, poi gli angoli, poi i lati. Non blocca mai.' },
    c: { name: 'Computer C', style: 'Alterna caselle dispari e pari. Non blocca mai.' },
    tactical: { name: 'Tattico', style: 'Guarda avanti di una mossa, non di più.' },
    perfect: { name: 'Perfetto', style: 'Non sbaglia mai, e tende le trappole più efficaci.' },
  },
  score: points,
  turnsLabel: 'Mosse a partita',
  review: {
    standingLabel: 'Esito con gioco perfetto (vittoria = 1)',
    standing: (value) => number(value, 2),
    amount: points,
    startLabel: 'Con gioco perfetto',
    themes: {
      'missed-win': 'Mancare una vittoria',
      'missed-block': 'Non bloccare una linea',
      'allowed-fork': 'Concedere una doppia minaccia',
      'own-line': 'Farsi costringere al tris',
      'vanishing-mark': 'Trascurare un segno che svanisce',
    },
  },

  opponent: 'Avversario',
  friend: { name: 'Un’altra persona', style: 'Due persone condividono tastiera e mouse.' },
  starts: (mark) => `Inizia ${mark}`,
  keys: {
    number: 'Casella per numero',
    keypad: 'Casella per posizione, sul tastierino',
    move: 'Sposta',
    mark: 'Segna',
  },

  cell: (cell) => `Casella ${cell}`,
  freeCell: (cell) => `Casella ${cell}, libera`,
  takenCell: (cell, mark) => `Casella ${cell}, ${mark}`,
  fadingCell: (cell, mark) => `Casella ${cell}, ${mark}, il prossimo a svanire`,
  wins: (count) => plural(count, '# vittoria', '# vittorie'),
  draws: (count) => plural(count, '# pareggio', '# pareggi'),
  toPlay: (mark) => `Tocca a ${mark}`,
  played: (mark, cell) => `${mark} prende la casella ${cell}.`,
  moved: (mark, cell, gone) => `${mark} prende la casella ${cell}, e il suo segno in ${gone} svanisce.`,
  line: (mark, cells) => `${mark} fa tris: ${all(cells)}.`,
  losingLine: (mark, cells) => `${mark} fa tris, e quindi perde: ${all(cells)}.`,
  repeated: 'La stessa posizione si è presentata per la terza volta.',
  full: 'La griglia è piena, e nessuno ha fatto tris.',
  taken: (cell) => `La casella ${cell} è occupata. Scegline una libera.`,
  notYetGone: (cell) =>
    `Il segno nella casella ${cell} svanisce solo dopo questa mossa. Scegline una libera.`,
  noSuchCell: 'Le caselle sono numerate da 1 a 9.',
  over: 'La partita è finita.',

  reasons: {
    habit: (cells) => `La sua abitudine gli permette di giocare in ${any(cells)}.`,
    perfect: (chance) =>
      `È una mossa sicura, e batte chi gioca a caso ${withArticle('nel', percent(chance, 1))} delle partite.`,
    solved: {
      win: 'Questa mossa vince contro ogni difesa.',
      draw: 'Questa mossa pareggia contro un gioco perfetto.',
      loss: 'Nessuna mossa resiste più a lungo.',
    },
  },
  lab: { starting: 'Vittorie da primo', following: 'Vittorie da secondo' },

  coach: {
    nudgeLine: 'Puoi vincere con questa mossa.',
    nudgeFork: 'Puoi forzare la vittoria. Cerca il modo di minacciare due tris insieme.',
    nudgeBlock: 'Guarda che cosa minaccia l’avversario.',
    nudgeCare: (losing, free) =>
      `Attenzione: su ${number(free)} caselle libere, ${plural(losing, 'una fa perdere', '# fanno perdere')}.`,
    nudgeLevel: 'Qui nessuna mossa perde: se puoi, tendi una trappola.',
    nudgeLost: 'Contro un gioco perfetto è persa, ma l’avversario può ancora sbagliare.',
    level:
      'Contro un gioco perfetto ogni casella libera pareggia. La migliore lascia all’avversario più modi di sbagliare.',
    threatened: (cell) => `L’avversario ha due segni in fila, e vince in ${cell} se non lo blocchi.`,
    completes: (cell) => `La casella ${cell} fa tris.`,
    forks: (cell, threats) =>
      `La casella ${cell} crea una doppia minaccia, in ${all(threats)}, e si può bloccare una casella sola.`,
    prepares: (cell) => `Dopo la casella ${cell}, nessuna risposta può impedirti di vincere.`,
    allowsLine: (cell, reply) => `Se giochi in ${cell}, l’avversario fa tris in ${reply}.`,
    allowsFork: (cell, reply, threats) =>
      `Se giochi in ${cell}, l’avversario risponde in ${reply} con una doppia minaccia, in ${all(threats)}.`,
    allowsAttack: (cell, reply) =>
      `Se giochi in ${cell}, l’avversario risponde in ${reply}, e segue una doppia minaccia.`,
    play: (cell) => `Gioca la casella ${cell}.`,
    holdOut: (cell) => `Gioca la casella ${cell}: nessuna mossa resiste più a lungo.`,
    outcomes: {
      win: (cells) => `Vinci con ${any(cells)}.`,
      draw: (cells) => `Pareggi con ${any(cells)}.`,
      loss: (cells) => `Perdi con ${any(cells)}.`,
    },
    longer: (cell) => `La casella ${cell} avrebbe resistito più a lungo.`,
    missedWin: 'Qui c’era una mossa vincente.',
    losingMove: 'È qui che ti è sfuggito il pareggio.',
    saves: (cells) => `La casella ${any(cells)} lo avrebbe salvato.`,
    misere: {
      nudgeWin: 'Puoi forzare la vittoria. Non lasciare caselle sicure all’avversario.',
      ownLine: (cell) => `Con la casella ${cell} fai tris, e quindi perdi.`,
      squeezes: (cell) => `Dopo la casella ${cell}, ogni casella libera fa fare tris all’avversario.`,
      allowsSqueeze: (cell, reply) =>
        `Se giochi in ${cell}, l’avversario risponde in ${reply}, e resterai senza caselle sicure.`,
    },
    vanishing: {
      nudgeWin: 'Puoi forzare la vittoria. Guarda quali segni stanno per svanire.',
      unblockable: (cell, threat) =>
        `La casella ${cell} minaccia in ${threat}, che l’avversario deve lasciare e quindi non può bloccare.`,
      winsIn: (cell, moves) =>
        `Dopo la casella ${cell} nessuna difesa regge: vinci entro altre ${number(moves)} mosse.`,
      allowsUnblockable: (cell, reply, threat) =>
        `Se giochi in ${cell}, l’avversario risponde in ${reply} e minaccia in ${threat}, che devi lasciare e quindi non puoi bloccare.`,
      allowsWin: (cell, reply, moves) =>
        `Se giochi in ${cell}, l’avversario può vincere entro ${number(moves)} mosse, cominciando da ${reply}.`,
    },
    nudgeLaterFork: 'Puoi forzare la vittoria, ma non ancora con una doppia minaccia.',
    nudgeAny: 'Con questa mossa non puoi sbagliare.',
    allDraw: 'Con gioco perfetto ogni casella libera porta al pareggio.',
    holdsDraw: (losing) => `Così tieni il pareggio, mentre la casella ${any(losing)} perdeva.`,
    alreadyLost: 'Contro il gioco perfetto nessuna mossa poteva salvare la partita.',
  },
}
