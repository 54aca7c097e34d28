import { and, number, percent, plural, withArticle } from '@core/messages/it/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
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
  },
  scoring: {
    compare: (guess, row) =>
      `Confronta ${guess}, alla riga ${row}, con il tuo segreto, una posizione alla volta.`,
    answer: (row, feedback) => `La risposta per la riga ${row} è: ${feedback}.`,
  },
  review: {
    fewer: (best, bestLeft, left) =>
      `${best} scopre di più: in media lascia circa ${codes(bestLeft)}, e il tuo tentativo ${number(left, 1)}.`,
    onlyCode: (best) => `Solo ${best} era ancora compatibile con tutte le righe.`,
    couldWin: (best) => `${best} era compatibile con tutte le righe, quindi poteva vincere subito.`,
    contradicts: (row, feedback) =>
      `Il tuo tentativo contraddice la riga ${row}: se fosse il segreto, lì la risposta sarebbe stata ${feedback}.`,
    nothingNew: (best, left, count) =>
      `Le righe dicevano già la risposta a questo tentativo, che non ha scoperto nulla. ${best} avrebbe lasciato circa ${codes(left)} su ${number(count)}.`,
    found: 'Hai trovato l’unico codice compatibile con tutte le righe.',
    oneIn: (count) =>
      `Era uno dei ${codes(count)} compatibili con tutte le righe, quindi poteva vincere subito.`,
    easier: (best) =>
      `Il tuo tentativo non lascia più codici di ${best}, ma distinguerli richiede più tempo.`,
    lastTry: 'Era l’ultimo tentativo, e un codice non trovato conta come un tentativo in più.',
  },
  leaves: (left, count) => `In media lascia circa ${codes(left)} su ${number(count)}.`,
  settles: 'Qualunque sia la risposta, poi conoscerai il segreto.',
}
