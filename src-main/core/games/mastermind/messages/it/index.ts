import { and, number, plural, withArticle } from '@core/messages/it/formats'
import { options, shared } from '../../../shared/code-game/messages/it'
import { list } from '../../../shared/code-game/messages/it/coach'
import type * as english from '../en'
import { puzzle } from './puzzle'
import { reasoning } from './reasoning'

const exactCount = (count: number): string => plural(count, '# esatto', '# esatti')
const misplacedCount = (count: number): string => `${count} fuori posto`

export const words: typeof english.words = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Decifra un codice di colori.',
  ruleBook: {
    eachPeg: 'Ogni piolo riceve il suo chiodino: nero se è esatto, bianco se è fuori posto.',
    repeats: 'Un colore può comparire più volte nel segreto.',
    noRepeats: 'Nessun colore compare due volte nel segreto.',
  },
  rules: [
    'Il segreto è una fila di pioli colorati. Ogni tentativo riceve un chiodino nero per ogni piolo del colore giusto al posto giusto (esatto), e uno bianco per ogni altro piolo il cui colore compare nel resto del segreto (fuori posto). L’ordine dei chiodini non conta.',
    'Fissa un piolo per riportarlo nella riga successiva.',
  ],
  options: {
    ...options,
    colours: { label: 'Colori' },
    repeats: { label: 'Consenti colori ripetuti', help: 'Sia nei segreti sia nei tentativi.' },
    eachPeg: { label: 'Risposta per ogni piolo' },
    maxRandomDraws: {
      label: 'Estrazioni per comporre un segreto',
      help: 'Senza ripetizioni, il computer estrae al massimo tanti colori, poi completa con quelli rimasti.',
    },
  },
  computers: {
    simple: { name: 'Semplice', style: 'Gioca il primo codice possibile.' },
    knuth: { name: 'Knuth', style: 'Riduce al minimo il caso peggiore.' },
    expert: { name: 'Esperto', style: 'In media usa meno tentativi di tutti.' },
  },
  colours: ['rosso', 'giallo', 'verde', 'blu', 'rosa', 'viola', 'arancione', 'azzurro', 'bianco', 'nero'],
  peg: (symbol, colour) => `${symbol} ${colour}`,
  exact: 'Esatti',
  misplaced: 'Fuori posto',
  exactCount,
  misplacedCount,
  feedback: (exact, misplaced) => `${exactCount(exact)}, ${misplacedCount(misplaced)}`,
  marks: { exact: 'esatto', misplaced: 'fuori posto', none: 'di troppo' },
  size: 'Dimensione',
  sizes: {
    easy: 'Facile',
    classic: 'Classico',
    bulls: 'Tori e mucche',
    standard: 'Standard',
    large: 'Grande',
    huge: 'Enorme',
    largest: 'Massimo',
  },
  easyOnly: 'La risposta per ogni piolo vale solo per Solutore a 4 × 6, con ripetizioni.',
  knuthLimit: (limit, codes) =>
    `Knuth gioca fino a ${number(limit)} codici, e con queste dimensioni sono ${number(codes)}.`,
  reasoning,
  puzzle,
  coach: {
    colour: (name, symbol) => `${withArticle('il', name)} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Con queste dimensioni, un primo tentativo con ${plural(colours, 'un solo colore', '# colori diversi')} porta alle partite più brevi.`,
    anyOpening: 'Senza ripetizioni, un primo tentativo vale l’altro.',
    exactAt(positions) {
      if (positions.length === 0) return 'Nessun piolo è al posto giusto.'
      return positions.length === 1
        ? `La posizione ${positions[0]} è esatta.`
        : `Le posizioni ${list(positions)} sono esatte.`
    },
    misplaced: (colours) =>
      colours.length === 0
        ? 'Nessun altro piolo del tentativo si ritrova nel resto del tuo segreto.'
        : `Fra i pioli rimasti, il tentativo e il tuo segreto hanno in comune ${and(colours)}.`,
  },
}
