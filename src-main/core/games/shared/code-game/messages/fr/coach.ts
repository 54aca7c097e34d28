import { and, number, percent, plural } from '@core/messages/fr/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const codes = (count: number): string => plural(count, '# code', '# codes')
export const rowsNamed = (rows: number[]): string =>
  rows.length === 1 ? `la ligne ${rows[0]}` : `les lignes ${list(rows)}`
export const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `La ligne ${rows[0]} montre` : `Ensemble, les lignes ${list(rows)} montrent`
export const lookAt = (rows: number[], position: number): string =>
  `Que peut-on dire de la position ${position} d’après ${rowsNamed(rows)}\u00a0?`

export const coach: typeof english.coach = {
  codesLeft: (count) =>
    count === 1 ? 'Il ne reste qu’un code possible.' : `Il reste ${number(count)} codes possibles.`,
  opening: (count) =>
    `Le secret se cache parmi ${number(count)} codes. Cherchez un essai dont la réponse est difficile à prévoir.`,
  candidates: 'Les codes possibles',
  lastTry: 'C’est votre dernier essai\u00a0: proposez un code compatible avec toutes les lignes.',
  answer: {
    guess: (guess) => `Essayez ${guess}.`,
    certain: 'C’est forcément le secret.',
    chance: (chance) =>
      `Ce code est compatible avec toutes les lignes et gagne aussitôt dans ${percent(chance)} des cas.`,
    probe: (row) =>
      `D’après la ligne ${row}, ce n’est pas le secret, mais cet essai départage bien les codes possibles.`,
  },
  scoring: {
    compare: (guess, row) =>
      `Comparez ${guess}, à la ligne ${row}, avec votre secret, position par position.`,
    answer: (row, feedback) => `La réponse pour la ligne ${row} est\u00a0: ${feedback}.`,
  },
  review: {
    fewer: (best, bestLeft, left) =>
      `${best} en apprend plus\u00a0: il laisse en moyenne environ ${codes(bestLeft)}, et votre essai ${number(left, 1)}.`,
    onlyCode: (best) => `Seul ${best} était encore compatible avec toutes les lignes.`,
    couldWin: (best) => `${best} était compatible avec toutes les lignes et pouvait donc gagner aussitôt.`,
    contradicts: (row, feedback) =>
      `Votre essai contredit la ligne ${row}\u00a0: s’il était le secret, elle aurait donné ${feedback}.`,
    nothingNew: (best, left, count) =>
      `Les lignes disaient déjà la réponse à cet essai\u00a0: il n’a rien appris. ${best} aurait laissé environ ${codes(left)} sur ${number(count)}.`,
    found: 'Vous avez trouvé le seul code compatible avec toutes les lignes.',
    oneIn: (count) =>
      `C’était l’un des ${codes(count)} compatibles avec toutes les lignes\u00a0: il pouvait gagner aussitôt.`,
    easier: (best) =>
      `Votre essai ne laisse pas plus de codes que ${best}, mais ils sont plus longs à départager.`,
    lastTry: 'C’était le dernier essai, et un code non trouvé compte pour un essai de plus.',
  },
  leaves: (left, count) => `En moyenne, il laisse environ ${codes(left)} sur ${number(count)}.`,
  settles: 'Quelle que soit la réponse, vous connaîtrez alors le secret.',
}
