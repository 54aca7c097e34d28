import { and, number, percent, plural, withArticle } from '@core/messages/it/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => `${number(value, 1)} bit`
const codes = (count: number): string => plural(count, '# codice', '# codici')
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `ti dice la riga ${rows[0]}` : `ti dicono le righe ${list(rows)}`
export const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `La riga ${rows[0]} mostra` : `Insieme, le righe ${list(rows)} mostrano`
export const lookAt = (rows: number[], position: number): string =>
  `Che cosa ${rowsTell(rows)} sulla posizione ${position}?`

export const coach: typeof english.coach = {
  codesLeft: (count) =>
    count === 1 ? 'Resta un solo codice possibile.' : `Restano ${number(count)} codici possibili.`,
  opening: (count) =>
    `Il segreto è uno fra ${number(count)} codici. Cerca un tentativo dalla risposta difficile da prevedere.`,
  candidates: 'I codici possibili',
  lastTry: 'È l’ultimo tentativo: prova un codice compatibile con tutte le righe.',
  answer: {
    guess: (guess) => `Prova ${guess}.`,
    certain: 'È per forza il segreto.',
    chance: (chance) =>
      `È compatibile con tutte le righe e vince subito ${withArticle('nel', percent(chance))} dei casi.`,
    probe: (row) =>
      `La riga ${row} esclude che sia il segreto, ma il tentativo separa bene i codici possibili.`,
    expect: (left, count) => `In media lascia circa ${codes(left)} su ${number(count)}.`,
  },
  scoring: {
    compare: (guess, row) =>
      `Confronta ${guess}, alla riga ${row}, con il tuo segreto, una posizione alla volta.`,
    answer: (row, feedback) => `La risposta per la riga ${row} è: ${feedback}.`,
  },
  review: {
    won: 'Hai trovato il segreto.',
    wonAgainstOdds: (count) => `Hai trovato il segreto con ${number(count)} codici ancora possibili.`,
    sound: (left) => `Un buon tentativo: in media lascia circa ${codes(left)}.`,
    close: (best) => `Troppo vicino a ${best} per distinguerli con un campione dei codici.`,
    slightly: (best) => `Un tentativo ragionevole; ${best} era di poco migliore.`,
    fewer: (best, bestLeft, left) =>
      `Con ${best} avresti avuto circa ${codes(bestLeft)} invece di ${number(left)}.`,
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
}
