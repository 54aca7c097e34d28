import { and } from '@core/messages/fr/formats'
import { options, shared } from '../../../shared/code-game/messages/fr'
import { lookAt, rowsShow } from '../../../shared/code-game/messages/fr/coach'
import type * as english from '../en'

export const words: typeof english.words = {
  ...shared,
  name: 'Plus ou Moins',
  tagline: 'Cernez un nombre, chiffre par chiffre.',
  rules: [
    'Le secret est une suite de chiffres de 0 à 9, qui peuvent se répéter. Chaque chiffre d’un essai reçoit un signe\u00a0: + si celui du secret est plus grand, − s’il est plus petit, = s’il est juste.',
  ],
  options,
  computers: {
    expert: { name: 'Expert', style: 'Coupe chaque intervalle en deux, et trouve en quatre essais au plus.' },
  },
  signs: { '+': 'plus', '-': 'moins', '=': 'juste' },
  par: (guesses) => `Le par de ce secret, soit le nombre d’essais qu’il faut à l’Expert, est de ${guesses}.`,
  signsNeeded: 'Donnez un signe à chaque chiffre.',
  contradiction: (position, row, earlierRow) =>
    `Aucun code possible\u00a0: en position ${position}, la ligne ${row} contredit la ligne ${earlierRow}. Corrigez l’une des deux.`,
  coach: {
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
