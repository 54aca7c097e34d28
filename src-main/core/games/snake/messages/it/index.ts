import type { Direction } from '../../rules/grid'
import type { Stretch } from '../../rules/path'
import type * as english from '../en'
import { number, plural } from '@core/messages/it/formats'

const WAYS: Record<Direction, string> = { U: 'in su', R: 'a destra', D: 'in giù', L: 'a sinistra' }

const steps = (count: number): string => plural(count, '# passo', '# passi')
const cells = (count: number): string => plural(count, '# casella', '# caselle')
const fruit = (count: number): string => plural(count, '# frutto', '# frutti')
const route = (runs: readonly Stretch[]): string =>
  runs.map(({ direction, count }) => `${steps(count)} ${WAYS[direction]}`).join(', ')

export const words: typeof english.words = {
  name: 'Snake',
  tagline: 'Mangia, cresci e non morderti la coda.',
  rules: [
    'Il serpente avanza da solo dal primo tasto che premi. Ogni frutto aggiunge un segmento e un punto. Se urti un muro o il corpo la partita finisce; se riempi il campo, vinci.',
    'Le svolte rapide vengono memorizzate ed eseguite una dopo l’altra. Il serpente non può tornare indietro di colpo, ma può entrare nella casella che la coda sta lasciando.',
    'Il gioco va in pausa quando lasci la finestra, e riprende dopo un conto alla rovescia. Ogni combinazione di opzioni ha il suo record.',
  ],
  ruleBook: {
    portals: 'In un labirinto, un portale conduce a quello con gli stessi segni.',
    maze: 'Il punteggio di una partita vale l’obiettivo, che apre il labirinto successivo, e poi le medaglie.',
    bonus: 'Il frutto bonus compare ogni cinque frutti, ne vale cinque e non aggiunge segmenti.',
    ghost:
      'I frutti compaiono negli stessi punti a ogni partita, a meno che tu non sia su quella casella. Appena hai un punteggio, la tua partita migliore ti sfida come fantasma. Non può farti male.',
  },
  options: {
    width: { label: 'Larghezza' },
    height: { label: 'Altezza' },
    wrap: { label: 'Muri attraversabili', help: 'Esci da un lato e rientri dall’altro.' },
    speedUp: { label: 'Accelerazione', help: 'Un po’ più veloce ogni cinque frutti, fino al doppio.' },
    frameMs: { label: 'Tempo fra due immagini (ms)', help: 'Più è breve, più il gioco è fluido e veloce.' },
    framesPerCell: { label: 'Immagini per ogni passo', help: 'Più sono, più il gioco è fluido e lento.' },
    maze: {
      label: 'Labirinto',
      help: 'Un labirinto ha dimensioni e bordi propri.',
      values: {
        none: 'Nessuno',
        orchard: 'Frutteto',
        hedges: 'Siepi',
        burrow: 'Tana',
        frame: 'Cornice',
        gates: 'Cancelli',
        crossroads: 'Incrocio',
        twins: 'Gemelli',
        pillars: 'Pilastri',
        comb: 'Pettine',
        cloister: 'Chiostro',
        manor: 'Villa',
        snail: 'Chiocciola',
        islands: 'Isole',
        alleys: 'Vicoli',
        labyrinth: 'Dedalo',
      },
    },
    bonus: { label: 'Frutto bonus', help: 'Una stella che vale cinque frutti e sparisce presto.' },
    ghost: {
      label: 'Sfida il tuo fantasma',
      help: 'Gli stessi frutti a ogni partita, con il tuo record al fianco.',
    },
  },
  computers: {
    autopilot: {
      name: 'Autopilota',
      style: 'Riempie ogni campo libero senza schiantarsi, e si orienta nei labirinti.',
    },
  },
  score: fruit,
  turnsLabel: 'Passi a partita',
  review: {
    startLabel: 'Per riempire il campo',
    standingLabel: 'Frutti alla tua portata',
    standing: (value) => number(value),
    amount: fruit,
    themes: {
      'fruit-trap': 'Seguire il frutto in una trappola',
      'lost-tail': 'Perdere di vista la coda',
      edge: 'Valutare male il passaggio da un bordo',
      'walled-in': 'Chiudersi contro un muro',
      'dead-end': 'Infilarsi in un vicolo cieco',
    },
  },

  player: 'Chi guida',
  speed: 'Velocità',
  speeds: { gentle: 'Lenta', normal: 'Normale', brisk: 'Vivace', fast: 'Rapida', blur: 'Fulminea' },
  stepsASecond: (rate) => `${steps(rate)} al secondo`,
  keys: { steer: 'Guida', letters: 'Guida, con i tasti in queste posizioni', faster: 'Accelera' },

  mazes: { label: 'Labirinti', help: 'Muri e portali. L’obiettivo di ciascuno apre il successivo.' },
  awards: { target: 'Obiettivo', bronze: 'Bronzo', silver: 'Argento', gold: 'Oro' },
  nextMaze: 'Prossimo labirinto',
  toUnlock: (score) => `Chiudi una partita senza aiuti con ${fruit(score)} per aprire il prossimo labirinto.`,
  ghost: 'Fantasma',
  topTen: 'I dieci migliori',

  ways: WAYS,
  scoreLabel: 'Punti',
  best: 'Record',
  pause: 'Pausa',
  resume: 'Riprendi',
  paused: 'In pausa',
  ready: 'Premi una freccia o fai clic per iniziare',
  position: (column, row, fruitColumn, fruitRow) =>
    `La testa è in colonna ${column}, riga ${row}, e il frutto in colonna ${fruitColumn}, riga ${fruitRow}.`,
  ate: (score, taken) => `Frutto ${number(score)}, dopo ${steps(taken)}.`,
  bonus: (score, taken) => `Un bonus porta i punti a ${number(score)}, dopo ${steps(taken)}.`,
  endings: {
    wall: 'Il serpente ha urtato il muro.',
    body: 'Il serpente si è morso.',
    filled: 'Il serpente riempie il campo.',
  },
  total: (score, taken) => `Ha mangiato ${fruit(score)} in ${steps(taken)}.`,
  rejections: {
    over: 'La partita è finita.',
    reversal: 'Il serpente non può tornare indietro di colpo.',
    tooFar: 'Questo percorso va troppo lontano.',
  },

  frames: {
    title: 'Durata dei frame',
    figures: (rate, drops) => `${number(rate, 1)} frame al secondo, ${plural(drops, '# perso', '# persi')}`,
  },
  reason: (length) => `Un percorso sicuro porta al frutto in ${steps(length)}.`,
  noSafeWay: 'Nessun percorso verso il frutto è sicuro.',
  lab: {
    fruit: 'Frutti a partita',
    stepsPerFruit: 'Passi per frutto',
    ofFixedCycle: 'Passi, rispetto a un circuito fisso',
  },

  coach: {
    route,
    nudgeOpen: 'Per ora ogni direzione è sicura. Cercane una che ti lasci una via d’uscita dopo il frutto.',
    nudgeFatal: (ways) =>
      `Non andare ${ways.map((way) => WAYS[way]).join(' né ')}: il serpente non sopravvivrebbe.`,
    nudgeTrapped: 'Il serpente sembra in trappola.',
    toFruit: (length) =>
      `Il frutto è a ${steps(length)}, lungo un percorso che lascia una via d’uscita anche dopo averlo mangiato.`,
    toBonus: (length) =>
      `Il bonus è a ${steps(length)}. C’è tempo per prenderlo, e dopo resta una via d’uscita.`,
    toTail: (length) =>
      `Puntare dritto al frutto è rischioso. In ${steps(length)} puoi metterti a seguire la coda, che libera sempre spazio.`,
    trapped: (room) =>
      `Con ${cells(room)} a disposizione, il coach non vede come resistere finché la coda non libera spazio.`,
    go: (runs) => `Fai ${route(runs)}.`,
    goOn: (runs) => `Fai ${route(runs)}, poi segui il percorso punteggiato.`,
    safe: 'Così al serpente restava una via d’uscita.',
    crashed: (way) => `L’ultimo passo è stato fatale. Andando ${WAYS[way]} il serpente si sarebbe salvato.`,
    shutIn: (way, room) =>
      `Era l’ultima occasione: questa mossa ha chiuso il serpente in una sacca di ${cells(room)}. Andando ${WAYS[way]} restava una via d’uscita.`,
    tight: (way) => `Dopo questa mossa il coach non trova vie d’uscita. Andando ${WAYS[way]} ne restava una.`,
    avoided: (way) =>
      `Hai evitato una trappola: in un punto di questo tratto, andare ${WAYS[way]} avrebbe chiuso il serpente.`,
    unclear:
      'Al serpente mancava già spazio, e il coach non sa dire a quale passo abbia perso la via d’uscita.',
  },
}
