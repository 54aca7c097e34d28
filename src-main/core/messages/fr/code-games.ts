import type * as english from '../en/code-games'
import { and, de, number, plural } from './formats'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# essai', '# essais')
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const exactCount = (count: number): string => plural(count, '# bien placé', '# bien placés')
const misplacedCount = (count: number): string => plural(count, '# mal placé', '# mal placés')

const options: typeof english.plusMinus.options = {
  mode: { label: 'Mode', values: { breaker: 'Décodeur', maker: 'Codeur', duel: 'Duel' } },
  positions: { label: 'Positions' },
  attempts: { label: 'Essais' },
  cheating: {
    label: 'Autoriser la triche',
    help: 'En mode Codeur, vos réponses sont prises telles quelles et vous pouvez garder le secret en tête.',
  },
}

const modes = [
  'Décodeur\u00a0: vous cherchez le secret de l’ordinateur. Codeur\u00a0: l’ordinateur cherche le vôtre et vous donnez les réponses. Duel\u00a0: chacun cherche à son tour le secret de l’autre\u00a0; si les deux trouvent au même tour, c’est un match nul.',
  'En mode Codeur, si la triche est autorisée, vos réponses sont prises telles quelles\u00a0; quand plus aucun code n’est possible, le jeu désigne la ligne fausse et vous laisse la corriger. Sans triche, vous saisissez d’abord le secret, et toute réponse fausse est refusée.',
]

const shared = {
  score: guesses,
  turnsLabel: 'Essais par partie',
  review: { standingLabel: 'Information obtenue', standing: bits, amount: bits },
}

export const codeGames: typeof english.codeGames = {
  turnsLabel: shared.turnsLabel,
  opponent: 'Adversaire',
  modeHelp: {
    breaker: 'Vous cherchez le secret de l’ordinateur.',
    maker: 'L’ordinateur cherche le vôtre.',
    duel: 'Chacun cherche celui de l’autre.',
  },
  digits: (positions) => plural(positions, '# chiffre', '# chiffres'),
  attempts: guesses,
  noRepeats: 'sans doublons',
  yourGuesses: 'Vos essais',
  theirGuesses: (name) => `Essais ${de(name)}`,
  theirSecret: 'Le secret',
  yourSecret: 'Votre secret',
  hidden: 'Caché',
  inYourHead: 'Gardé en tête',
  row: (row) => `Ligne ${row}`,
  slot: (position, content) => `Position ${position}\u00a0: ${content}`,
  heldSlot: (position, content) => `Position ${position}\u00a0: ${content}, fixé`,
  empty: 'vide',
  wrong: 'Faux',
  actions: {
    enter: 'Placer',
    move: 'Déplacer',
    change: 'Changer',
    erase: 'Effacer',
    clear: 'Vider',
    hold: 'Fixer',
    guess: 'Essayer',
    setSecret: 'Valider le secret',
    keepSecret: 'Le garder en tête',
    typeSecret: 'Saisir mon secret',
    confirm: 'Valider',
    correct: 'Corriger',
    otherRow: 'Autre ligne',
  },
  prompts: {
    secret: 'Choisissez votre secret.',
    secretOrKeep: 'Choisissez votre secret, ou gardez-le en tête.',
    guess: (row, attempts) => `Essai ${row} sur ${attempts}.`,
    feedback: (row) => `Répondez à l’essai de la ligne ${row}.`,
    reveal: 'Aucun code ne colle à ces réponses. Saisissez votre secret pour trouver la ligne fausse.',
    mend: (wrong, right) =>
      wrong.length === 1
        ? `Aucun code possible\u00a0: la ligne ${wrong[0]} est fausse. Il faut ${right}.`
        : `Aucun code possible\u00a0: les lignes ${rows(wrong)} sont fausses. À la ligne ${wrong[0]}, il faut ${right}.`,
  },
  events: {
    secretTyped: 'Vous avez choisi votre secret.',
    secretKept: 'Vous gardez votre secret en tête.',
    asked: (name, guess) => `${name} essaie ${guess}.`,
    yours: (row, guess, feedback) => `Ligne ${row}, ${guess}\u00a0: ${feedback}.`,
    theirs: (name, row, guess, feedback) => `${name}, ligne ${row}, ${guess}\u00a0: ${feedback}.`,
    corrected: (row, feedback) => `Ligne ${row} corrigée\u00a0: ${feedback}.`,
    nothingFits: 'Aucun code n’est compatible avec les réponses données.',
  },
  results: {
    cracked: (count) => `Vous avez trouvé le secret en ${guesses(count)}.`,
    missed: (secret) => `Le secret était ${secret}.`,
    theyCracked: (name, count) => `${name} a trouvé votre secret en ${guesses(count)}.`,
    theyMissed: (name, count) => `${name} n’a pas trouvé votre secret en ${guesses(count)}.`,
    luckyOpening: 'Sans tricher\u00a0: votre secret se trouvait être son coup d’ouverture.',
    bothCracked: (count) => `Vous avez tous deux trouvé le secret en ${guesses(count)}.`,
    misled: (wrong) =>
      wrong.length === 1
        ? `La réponse de la ligne ${wrong[0]} était fausse.`
        : `Les réponses des lignes ${rows(wrong)} étaient fausses.`,
  },
  rejections: {
    length: (positions) => `Un code compte ${plural(positions, '# position', '# positions')}.`,
    symbol: (symbol) => `«\u00a0${symbol}\u00a0» ne sert pas dans cette partie.`,
    repeat: (symbol) => `Le ${symbol} figure deux fois, or cette partie se joue sans doublons.`,
    notNow: 'Ce n’est pas possible pour l’instant.',
    secretNeeded: 'Saisissez d’abord votre secret.',
    impossible: 'Aucun code ne peut donner cette réponse.',
    unchanged: 'C’est déjà ce que dit cette ligne.',
    wrongFeedback: (right) => `Ce n’est pas ça. Votre secret donne ${right}.`,
  },
  wrongSeats: 'Le mode Décodeur se joue seul\u00a0; Codeur et Duel se jouent à deux.',
  codesFit: (count, exact) =>
    exact
      ? plural(count, '# code possible.', '# codes possibles.')
      : `Environ ${number(count)} codes possibles.`,
}

export const mastermind: typeof english.mastermind = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Percez un code de couleurs.',
  intro: [
    'Trouvez la suite de couleurs cachée. Tapez leurs chiffres, puis appuyez sur Entrée.',
    'Un point plein, c’est un pion bien placé. Un anneau, c’est une bonne couleur mal placée.',
  ],
  rules: [
    'Le secret est une suite de pions de couleur. Chaque essai reçoit un point plein par pion de la bonne couleur à la bonne place (bien placé), et un anneau par autre pion dont la couleur figure dans le reste du secret (mal placé). L’ordre des points et des anneaux n’a aucun sens particulier.',
    ...modes,
    'Fixez un pion pour le reporter sur la ligne suivante.',
  ],
  options: {
    ...options,
    colours: { label: 'Couleurs' },
    repeats: { label: 'Autoriser les doublons', help: 'Dans les secrets comme dans les essais.' },
    maxRandomDraws: {
      label: 'Tirages au sort maximum',
      help: 'Pour un secret sans doublons. Les positions encore vides prennent ensuite les premières couleurs libres.',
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
  tooFewColours: 'Sans doublons, il faut au moins autant de couleurs que de positions.',
  knuthLimit: (limit, codes) =>
    `Knuth joue jusqu’à ${number(limit)} codes, et cette taille en compte ${number(codes)}.`,
}

export const plusMinus: typeof english.plusMinus = {
  ...shared,
  name: 'Plus ou Moins',
  tagline: 'Cernez un nombre, chiffre par chiffre.',
  intro: [
    'Trouvez les chiffres cachés. Tapez un essai, puis appuyez sur Entrée.',
    'Chaque chiffre reçoit sa réponse\u00a0: c’est plus (+), c’est moins (−) ou c’est juste (=).',
  ],
  rules: [
    'Le secret est une suite de chiffres de 0 à 9, qui peuvent se répéter. Chaque chiffre d’un essai reçoit un signe\u00a0: + si celui du secret est plus grand, − s’il est plus petit, = s’il est juste.',
    ...modes,
  ],
  options,
  computers: {
    expert: { name: 'Expert', style: 'Coupe chaque intervalle en deux, et trouve en quatre essais au plus.' },
  },
  signs: { '+': 'plus', '-': 'moins', '=': 'juste' },
  signsNeeded: 'Donnez un signe à chaque chiffre.',
  contradiction: (position, row, earlierRow) =>
    `Aucun code possible\u00a0: en position ${position}, la ligne ${row} contredit la ligne ${earlierRow}. Corrigez l’une des deux.`,
}
