import { and, number, percent, plural } from '@core/messages/fr/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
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
    expect: (left, count) => `En moyenne, il laisse environ ${codes(left)} sur ${number(count)}.`,
  },
  scoring: {
    compare: (guess, row) =>
      `Comparez ${guess}, à la ligne ${row}, avec votre secret, position par position.`,
    answer: (row, feedback) => `La réponse pour la ligne ${row} est\u00a0: ${feedback}.`,
  },
  review: {
    won: 'Vous avez trouvé le secret.',
    wonAgainstOdds: (count) =>
      `Vous avez trouvé le secret alors qu’il restait ${number(count)} codes possibles.`,
    sound: (left) => `Un bon essai\u00a0: en moyenne, il laisse environ ${codes(left)}.`,
    close: (best) => `Trop proche de ${best} pour qu’un échantillon de codes les départage.`,
    slightly: (best) => `Un essai raisonnable\u00a0; ${best} était à peine meilleur.`,
    fewer: (best, bestLeft, left) =>
      `Avec ${best}, il vous serait resté environ ${codes(bestLeft)} au lieu de ${number(left)}.`,
    weaker: (expected, best, bestExpected) =>
      `Cet essai valait ${bits(expected)} en moyenne, contre ${bits(bestExpected)} pour ${best}.`,
    onlyCode: (best) => `Seul ${best} était encore compatible avec toutes les lignes.`,
    couldWin: (best) => `${best} était compatible avec toutes les lignes et pouvait donc gagner aussitôt.`,
    contradicts: (row, feedback) =>
      `Votre essai contredit la ligne ${row}\u00a0: s’il était le secret, elle aurait donné ${feedback}.`,
    narrowed: (before, after, gained) =>
      `La réponse vous a fait passer de ${codes(before)} à ${number(after)}, soit un gain de ${bits(gained)}.`,
    nothingNew: 'La réponse ne vous a rien appris.',
    estimated: 'Les moyennes sont estimées sur un échantillon de codes.',
  },
}
