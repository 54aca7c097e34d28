import type * as english from '../en/code-coach'
import { and, number, percent, plural, withArticle } from './formats'

const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => `${number(value, 1)} bit`
const codes = (count: number): string => plural(count, '# codice', '# codici')
const times = (count: number): string => plural(count, 'una volta', '# volte')
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `ti dice la riga ${rows[0]}` : `ti dicono le righe ${list(rows)}`
const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `La riga ${rows[0]} mostra` : `Insieme, le righe ${list(rows)} mostrano`
const lookAt = (rows: number[], position: number): string =>
  `Che cosa ${rowsTell(rows)} sulla posizione ${position}?`

export const codeCoach: typeof english.codeCoach = {
  codesLeft: (count) =>
    count === 1 ? 'Resta un solo codice possibile.' : `Restano ${number(count)} codici possibili.`,
  opening: (count) =>
    `Il segreto è uno fra ${number(count)} codici. Cerca un tentativo dalla risposta difficile da prevedere.`,
  lastTry: 'È l’ultimo tentativo: prova un codice compatibile con tutte le righe.',
  answer: {
    guess: (guess) => `Prova ${guess}.`,
    certain: 'È per forza il segreto.',
    chance: (chance) =>
      `È compatibile con tutte le righe e vince subito ${withArticle('nel', percent(chance))} dei casi.`,
    probe: (row) =>
      `La riga ${row} esclude che sia il segreto, ma il tentativo separa bene i codici possibili.`,
    expect: (expected, left) =>
      `In media dà ${bits(expected)} di informazione e lascia circa ${codes(left)}.`,
  },
  scoring: {
    compare: (guess, row) =>
      `Confronta ${guess}, alla riga ${row}, con il tuo segreto, una posizione alla volta.`,
    answer: (row, feedback) => `La risposta per la riga ${row} è: ${feedback}.`,
  },
  review: {
    won: 'Hai trovato il segreto.',
    wonAgainstOdds: (count) => `Hai trovato il segreto con ${number(count)} codici ancora possibili.`,
    sound: (expected) => `Un buon tentativo, che vale in media ${bits(expected)}.`,
    close: (best) => `Troppo vicino a ${best} per distinguerli con un campione dei codici.`,
    slightly: (best) => `Un tentativo ragionevole; ${best} era di poco migliore.`,
    weaker: (expected, best, bestExpected) =>
      `Questo tentativo valeva in media ${bits(expected)}, mentre ${best} valeva ${bits(bestExpected)}.`,
    onlyCode: (best) => `Solo ${best} era ancora compatibile con tutte le righe.`,
    couldWin: (best) => `${best} era compatibile con tutte le righe, quindi poteva vincere subito.`,
    contradicts: (row, feedback) =>
      `Il tuo tentativo contraddice la riga ${row}: se fosse il segreto, lì la risposta sarebbe stata ${feedback}.`,
    narrowed: (before, after, gained) =>
      `La risposta ha ridotto i codici da ${number(before)} a ${number(after)}, con un guadagno di ${bits(gained)}.`,
    nothingNew: 'La risposta non ti ha detto nulla di nuovo.',
    estimated: 'Le medie sono stimate su un campione dei codici.',
  },
  mastermind: {
    colour: (name, symbol) => `${withArticle('il', name)} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Con pochi colori scopri poco, e con tanti la risposta si fa vaga. Con queste dimensioni, apri con ${plural(colours, 'un solo colore', '# colori diversi')}.`,
    anyOpening: 'Senza ripetizioni, un primo tentativo vale l’altro.',
    lookAtColour: (rows, colour) => `Considera ${colour}: che cosa ${rowsTell(rows)}?`,
    lookAtPosition: lookAt,
    lookAtRow: (row) => `Quanto conviene tenere della riga ${row}?`,
    placed: (rows, colour, position) => `${rowsShow(rows)} che in posizione ${position} c’è ${colour}.`,
    notAt: (rows, colour, position) => `${rowsShow(rows)} che in posizione ${position} non c’è ${colour}.`,
    absent: (rows, colours) =>
      `${rowsShow(rows)} che nel segreto ${plural(colours.length, 'manca', 'mancano')} ${and(colours)}.`,
    exactly: (rows, colour, count) =>
      `${rowsShow(rows)} che nel segreto ${colour} compare esattamente ${times(count)}.`,
    atLeast: (rows, colour, count) =>
      `${rowsShow(rows)} che nel segreto ${colour} compare almeno ${times(count)}.`,
    atMost: (rows, colour, count) =>
      `${rowsShow(rows)} che nel segreto ${colour} compare al massimo ${times(count)}.`,
    keep: (row, exact, misplaced, wrong) =>
      `Per passare dalla riga ${row} al segreto: ${plural(exact, '# piolo', '# pioli')} da tenere, ${misplaced} da spostare e ${wrong} da sostituire.`,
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
  plusMinus: {
    opening: 'Ogni posizione è una ricerca a sé, e una cifra centrale ne dimezza l’intervallo.',
    lookAt,
    known: (rows, position, digit) => `${rowsShow(rows)} che la cifra in posizione ${position} è ${digit}.`,
    between: (rows, position, low, high) =>
      `${rowsShow(rows)} che la cifra in posizione ${position} va da ${low} a ${high}.`,
    ranges: (ranges) => `Da sinistra a destra, le cifre possibili sono ${and(ranges)}.`,
    aim: 'Punta al centro di ogni intervallo.',
    signs: (signs) => `«${signs.join(' ')}»`,
    higher: (position, yours, guessed) =>
      `In posizione ${position} il tuo ${yours} è maggiore di ${guessed}.`,
    lower: (position, yours, guessed) => `In posizione ${position} il tuo ${yours} è minore di ${guessed}.`,
    same: (position, guessed) => `In posizione ${position} la cifra ${guessed} è giusta.`,
  },
}
