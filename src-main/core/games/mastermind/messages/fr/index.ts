import { and, le, number, plural } from '@core/messages/fr/formats'
import { options, shared } from '../../../shared/code-game/messages/fr'
import { list } from '../../../shared/code-game/messages/fr/coach'
import type * as english from '../en'
import { puzzle } from './puzzle'
import { reasoning } from './reasoning'

const exactCount = (count: number): string => plural(count, '# bien placé', '# bien placés')
const misplacedCount = (count: number): string => plural(count, '# mal placé', '# mal placés')

export const words: typeof english.words = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Percez un code de couleurs.',
  ruleBook: {
    eachPeg: 'Chaque pion reçoit sa fiche\u00a0: noire s’il est bien placé, blanche s’il est mal placé.',
    repeats: 'Une couleur peut figurer plusieurs fois dans le secret.',
    noRepeats: 'Aucune couleur ne figure deux fois dans le secret.',
  },
  rules: [
    'Le secret est une suite de pions de couleur. Chaque essai reçoit une fiche noire par pion de la bonne couleur à la bonne place (bien placé), et une fiche blanche par autre pion dont la couleur figure dans le reste du secret (mal placé). L’ordre des fiches n’a aucun sens particulier.',
    'Fixez un pion pour le reporter sur la ligne suivante.',
  ],
  options: {
    ...options,
    colours: { label: 'Couleurs' },
    repeats: { label: 'Autoriser les doublons', help: 'Dans les secrets comme dans les essais.' },
    eachPeg: { label: 'Réponse pion par pion' },
    maxRandomDraws: {
      label: 'Tirages pour composer un secret',
      help: 'Sans doublons, l’ordinateur tire au plus ce nombre de couleurs, puis complète avec celles qui restent.',
    },
  },
  computers: {
    simple: { name: 'Simple', style: 'Joue le premier code possible.' },
    knuth: { name: 'Knuth', style: 'Réduit le pire des cas au minimum.' },
    expert: { name: 'Expert', style: 'Trouve en un minimum d’essais en moyenne.' },
  },
  colours: ['rouge', 'jaune', 'vert', 'bleu', 'rose', 'violet', 'orange', 'bleu ciel', 'blanc', 'noir'],
  peg: (symbol, colour) => `${symbol} ${colour}`,
  exact: 'Bien placés',
  misplaced: 'Mal placés',
  exactCount,
  misplacedCount,
  feedback: (exact, misplaced) => `${exactCount(exact)}, ${misplacedCount(misplaced)}`,
  marks: { exact: 'bien placé', misplaced: 'mal placé', none: 'en trop' },
  size: 'Taille',
  sizes: {
    easy: 'Facile',
    classic: 'Classique',
    bulls: 'Taureaux et vaches',
    standard: 'Standard',
    large: 'Grand',
    huge: 'Géant',
    largest: 'Maximal',
  },
  easyOnly: 'La réponse pion par pion est réservée au mode Décodeur en 4 × 6, avec doublons.',
  knuthLimit: (limit, codes) =>
    `Knuth joue jusqu’à ${number(limit)} codes, et cette taille en compte ${number(codes)}.`,
  reasoning,
  puzzle,
  coach: {
    colour: (name, symbol) => `${le(name)} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `À cette taille, un premier essai avec ${plural(colours, 'une seule couleur', '# couleurs différentes')} mène aux parties les plus courtes.`,
    anyOpening: 'Sans doublons, tous les premiers essais se valent.',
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
}
