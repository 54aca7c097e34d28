import type * as english from '../en'
import { number, percent, plural } from '@core/messages/it/formats'
import { words as solo } from '../../../messages/it'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number): string => plural(count, '# casella', '# caselle')

export const words: typeof english.words = {
  name: 'Duello a Snake',
  shortName: 'Duello',
  tagline: 'Due serpenti in un campo. Resisti più dell’altro.',
  rules: [
    'I due serpenti si muovono insieme. Chi urta un muro, se stesso o l’altro perde il round. Ogni frutto aggiunge un segmento.',
    'Quando le teste si incontrano o si scambiano di casella muore il più corto, o entrambi se sono pari. Un round in cui muoiono entrambi non conta per nessuno. Dopo 1.000 passi lo vince il più lungo.',
    'Vince la partita chi arriva per primo a tre round, o al numero che scegli.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Round per vincere' } },
  computers: {
    greedy: { name: 'Ingordo', style: 'Corre dritto al frutto, senza mai guardare avanti.' },
    wary: { name: 'Prudente', style: 'Punta al frutto, ma evita i vicoli ciechi.' },
    expert: { name: 'Esperto', style: 'Cerca spazio, e ti toglie il tuo.' },
  },
  score: (count) => `${number(count)} round`,
  turnsLabel: 'Passi a round',
  review: {
    round: (round) => `Round ${round}`,
    startLabel: 'Probabilità iniziale',
    standingLabel: 'Probabilità di vincere il round a pari forza',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'fruit-trap': solo.review.themes['fruit-trap'],
      'head-on': 'Rischiare uno scontro frontale',
      'cut-off': 'Farsi tagliare la strada',
      'dead-end': solo.review.themes['dead-end'],
      'missed-win': 'Mancare una vittoria',
    },
  },

  opponent: 'Avversario',
  friend: { name: 'Un amico', style: 'A questa tastiera, con i tasti nelle posizioni di W, A, S e D.' },
  firstTo: (rounds) => (rounds === 1 ? 'Un round' : `Vince chi arriva a ${rounds}`),
  snakes: ['Verde', 'Blu'],
  length: (length) => `Lunghezza ${number(length)}`,
  roundsWon: (wins, rounds) => `${plural(wins, '# round vinto', '# round vinti')} su ${rounds}`,
  head: (name, column, row) => `${name}: testa in colonna ${column}, riga ${row}.`,
  fruit: (column, row) => `Il frutto è in colonna ${column}, riga ${row}.`,
  ate: (name, length) => `${name}: un frutto, lunghezza ${number(length)}.`,
  crashes: {
    wall: (snake) => `${snake} ha urtato il muro.`,
    body: (snake) => `${snake} si è morso.`,
    rival: (snake) => `${snake} ha urtato l’altro serpente.`,
    head: (snake) => `Le teste si sono incontrate, e ${snake} era più corto.`,
  },
  evenMeeting: 'Le teste si sono incontrate, a pari lunghezza.',
  spent: 'Il round è scaduto: decide la lunghezza.',
  roundTo: (snake) => `${snake} vince il round`,
  drawnRound: 'Round pari',
  tally: (one, other) => `Round: ${one}–${other}.`,
  reasons: {
    greedy: (steps) => `Il frutto è a ${plural(steps, '# passo', '# passi')}.`,
    expert: (room) => `Così tiene almeno ${cells(room)} di spazio.`,
  },
  lab: { length: 'Lunghezza finale', crashed: 'Round con uno schianto' },

  coach: {
    longer: 'Il tuo serpente è più lungo, e l’altro deve evitare la tua testa.',
    shorter: 'Il tuo serpente è più corto: perderesti un testa a testa.',
    level: 'Avete la stessa lunghezza. Chi mangia per primo vincerà un testa a testa.',
    room: (way) => `Il passo migliore ti lascia più campo che andare ${way}.`,
    won: 'C’è un passo che vince il round, qualunque cosa faccia l’altro.',
    lost: 'Ogni passo può essere punito. Questo resiste più a lungo, nel caso l’altro sbagli.',
    safe: 'Questo passo era sicuro.',
    dangers: {
      crash: (way) => `Andare ${way} porta contro un ostacolo.`,
      meeting: (way) => `Andare ${way} permette all’altro un testa a testa, a cui non sopravvivresti.`,
      trap: (way) => `Andare ${way} può lasciarti senza uscita.`,
    },
    instead: (way) => `Andare ${way} era più sicuro.`,
    nudgeWin: 'L’altro serpente è nei guai. Puoi tagliargli la strada?',
    nudgeOnlyWay: 'Una sola direzione è sicura.',
    fruit: 'Puoi arrivare al frutto per primo: puntalo.',
    holdsUp: (way) =>
      `Anche andare ${way} è sicuro, ma pochi passi dopo sei messo peggio per lo spazio o il frutto.`,
    wins: (way) => `Andare ${way} vince il round, qualunque cosa faccia l’altro.`,
  },
}
