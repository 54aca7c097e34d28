import type * as english from '../en/code-coach'
import { and, le, number, percent, plural } from './formats'

const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const codes = (count: number): string => plural(count, '# code', '# codes')
const rowsNamed = (rows: number[]): string =>
  rows.length === 1 ? `la ligne ${rows[0]}` : `les lignes ${list(rows)}`
const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `La ligne ${rows[0]} montre` : `Ensemble, les lignes ${list(rows)} montrent`
const lookAt = (rows: number[], position: number): string =>
  `Que peut-on dire de la position ${position} d’après ${rowsNamed(rows)}\u00a0?`

export const codeCoach: typeof english.codeCoach = {
  codesLeft: (count) =>
    count === 1 ? 'Il ne reste qu’un code possible.' : `Il reste ${number(count)} codes possibles.`,
  opening: (count) =>
    `Le secret se cache parmi ${number(count)} codes. Cherchez un essai dont la réponse est difficile à prévoir.`,
  lastTry: 'C’est votre dernier essai\u00a0: proposez un code compatible avec toutes les lignes.',
  answer: {
    guess: (guess) => `Essayez ${guess}.`,
    certain: 'C’est forcément le secret.',
    chance: (chance) =>
      `Ce code est compatible avec toutes les lignes et gagne aussitôt dans ${percent(chance)} des cas.`,
    probe: (row) =>
      `D’après la ligne ${row}, ce n’est pas le secret, mais cet essai départage bien les codes possibles.`,
    expect: (expected, left) =>
      `En moyenne, il apporte ${bits(expected)} d’information et laisse environ ${codes(left)}.`,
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
    sound: (expected) => `Un bon essai, qui vaut ${bits(expected)} en moyenne.`,
    close: (best) => `Trop proche de ${best} pour qu’un échantillon de codes les départage.`,
    slightly: (best) => `Un essai raisonnable\u00a0; ${best} était à peine meilleur.`,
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
  mastermind: {
    colour: (name, symbol) => `${le(name)} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Avec peu de couleurs, on teste trop peu\u00a0; avec beaucoup, la réponse devient floue. À cette taille, ouvrez avec ${plural(colours, 'une seule couleur', '# couleurs différentes')}.`,
    anyOpening: 'Sans doublons, tous les premiers essais se valent.',
    lookAtColour: (rows, colour) => `Que peut-on déduire sur ${colour} d’après ${rowsNamed(rows)}\u00a0?`,
    lookAtPosition: lookAt,
    lookAtRow: (row) => `Que faut-il garder de la ligne ${row}\u00a0?`,
    placed: (rows, colour, position) => `${rowsShow(rows)} que ${colour} est en position ${position}.`,
    notAt: (rows, colour, position) => `${rowsShow(rows)} que ${colour} n’est pas en position ${position}.`,
    absent: (rows, colours) =>
      `${rowsShow(rows)} que ${and(colours)} ${plural(colours.length, 'est absent', 'sont absents')} du secret.`,
    exactly: (rows, colour, count) =>
      `${rowsShow(rows)} que ${colour} figure exactement ${count} fois dans le secret.`,
    atLeast: (rows, colour, count) =>
      `${rowsShow(rows)} que ${colour} figure au moins ${count} fois dans le secret.`,
    atMost: (rows, colour, count) =>
      `${rowsShow(rows)} que ${colour} figure au plus ${count} fois dans le secret.`,
    keep: (row, exact, misplaced, wrong) =>
      `Pour passer de la ligne ${row} au secret\u00a0: ${plural(exact, '# pion', '# pions')} à garder, ${misplaced} à déplacer et ${wrong} à remplacer.`,
    exactAt(positions) {
      if (positions.length === 0) return 'Aucun pion n’est bien placé.'
      return positions.length === 1
        ? `Le pion en position ${positions[0]} est bien placé.`
        : `Les pions en positions ${list(positions)} sont bien placés.`
    },
    misplaced: (colours) =>
      colours.length === 0
        ? 'Aucun autre pion de l’essai ne se retrouve dans le reste de votre secret.'
        : `Parmi les pions restants, l’essai et votre secret ont en commun ${and(colours)}.`,
  },
  plusMinus: {
    opening: 'Chaque position se cherche à part, et un chiffre du milieu coupe son intervalle en deux.',
    lookAt,
    known: (rows, position, digit) =>
      `${rowsShow(rows)} que le chiffre en position ${position} est un ${digit}.`,
    between: (rows, position, low, high) =>
      `${rowsShow(rows)} que le chiffre en position ${position} est compris entre ${low} et ${high}.`,
    ranges: (ranges) => `De gauche à droite, les chiffres possibles sont ${and(ranges)}.`,
    aim: 'Visez le milieu de chaque intervalle.',
    signs: (signs) => `«\u00a0${signs.join(' ')}\u00a0»`,
    higher: (position, yours, guessed) =>
      `En position ${position}, votre ${yours} est plus grand que ${guessed}.`,
    lower: (position, yours, guessed) =>
      `En position ${position}, votre ${yours} est plus petit que ${guessed}.`,
    same: (position, guessed) => `En position ${position}, le ${guessed} est juste.`,
  },
}
