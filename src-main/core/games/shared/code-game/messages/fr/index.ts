import { and, number, plural } from '@core/messages/fr/formats'
import type * as english from '../en'
import { coach } from './coach'
import { notes } from './notes'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# essai', '# essais')

export const options: typeof english.options = {
  mode: {
    label: 'Mode',
    values: { breaker: 'Décodeur', maker: 'Codeur', duel: 'Duel', chosen: 'Le secret d’un ami' },
  },
  positions: { label: 'Positions' },
  attempts: { label: 'Essais' },
  cheating: {
    label: 'Autoriser la triche',
    help: 'En mode Codeur, vos réponses sont prises telles quelles et vous pouvez garder le secret en tête.',
  },
}

export const shared = {
  score: guesses,
  finished: (score: number) => `Le code a tenu ${guesses(score)}`,
  turnsLabel: 'Essais par partie',
  review: {
    lossNote: 'Épuiser ses essais compte pour un essai de plus.',
    startLabel: 'Prévu au départ',
    standingLabel: 'Essais à prévoir en tout',
    standing: (value: number) => number(-value, 1),
    amount: (count: number) => plural(Number(count.toFixed(1)), '# essai', '# essais'),
    themes: { contradiction: 'Un essai qui ne pouvait pas gagner', 'weak-guess': 'Un essai qui apprend peu' },
  },
}

export const words: typeof english.words = {
  ruleBook: {
    breaker: 'Vous cherchez le secret de l’ordinateur.',
    maker: 'L’ordinateur cherche le vôtre et vous donnez les réponses.',
    duel: 'Chacun cherche à son tour le secret de l’autre\u00a0; si les deux trouvent au même tour, c’est un match nul.',
    cheating:
      'En mode Codeur, si la triche est autorisée, vos réponses sont prises telles quelles\u00a0; quand plus aucun code n’est possible, le jeu désigne la ligne fausse et vous laisse la corriger.',
    honest: 'Sans triche, vous saisissez d’abord le secret, et toute réponse fausse est refusée.',
  },
  turnsLabel: shared.turnsLabel,
  opponent: 'Adversaire',
  mode: options.mode,
  tooFewColours: 'Sans doublons, il faut au moins autant de couleurs que de positions.',
  modeHelp: {
    breaker: 'Vous cherchez le secret de l’ordinateur.',
    maker: 'L’ordinateur cherche le vôtre.',
    duel: 'Chacun cherche celui de l’autre.',
  },
  digits: (positions) => plural(positions, '# chiffre', '# chiffres'),
  attempts: guesses,
  noRepeats: 'sans doublons',
  people: {
    secretSet: (name: string) => `${name} a choisi un secret.`,
    cracked: (name: string, count: number) => `${name} a trouvé le secret en ${guesses(count)}.`,
    missed: (name: string) => `${name} n’a pas trouvé le secret.`,
    modeHelp: {
      maker: 'L’un choisit le secret, l’autre le cherche. Le jeu donne les réponses.',
      duel: 'Chacun choisit un secret pour l’autre : au premier qui trouve.',
    },
    forFriend: 'Choisir un secret pour un ami',
    forFriendHelp: (positions: number, symbols: string) =>
      `Tapez ${positions} chiffres parmi ${symbols}. Qui joue le code de partie devra les trouver.`,
  },
  yourGuesses: 'Vos essais',
  theirGuesses: (name) => `Les essais de l’adversaire (${name})`,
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
    keepSecret: 'Garder en tête',
    typeSecret: 'Saisir mon secret',
    confirm: 'Valider',
    correct: 'Corriger',
    otherRow: 'Autre ligne',
  },
  prompts: {
    last: 'Votre dernier essai.',
    lastReply: 'Votre secret est trouvé. Un dernier essai, pour égaliser.',
    awaitReply: 'Vous avez trouvé. L’autre camp a un dernier essai.',
    setting: (name) => `${name} choisit un secret.`,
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
    pasted: 'Les lignes ont été collées.',
    nothingFits: 'Aucun code n’est compatible avec les réponses données.',
  },
  results: {
    cracked: (count) => `Vous avez trouvé le secret en ${guesses(count)}.`,
    missed: (secret) => `Le secret était ${secret}.`,
    theyCracked: (name, count) => `${name} a trouvé votre secret en ${guesses(count)}.`,
    theyMissed: (name, count) => `${name} n’a pas trouvé votre secret en ${guesses(count)}.`,
    luckyOpening: 'Sans tricher\u00a0: votre secret était justement son coup d’ouverture.',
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
    noAttemptLeft: 'L’historique ne laisse aucun essai à jouer.',
    secretNeeded: 'Saisissez d’abord votre secret.',
    impossible: 'Aucun code ne peut donner cette réponse.',
    unchanged: 'C’est déjà ce que dit cette ligne.',
    wrongFeedback: (right) => `Ce n’est pas ça. Votre secret donne ${right}.`,
  },
  notation: {
    badRow: (row, text, example) =>
      `La ligne ${row} de l’historique, «\u00a0${text}\u00a0», n’a pas la forme ${example}.`,
    inRow: (row, problem) => `Ligne ${row} de l’historique\u00a0: ${problem}`,
    tooMany: (limit) => `Un historique compte au plus ${limit} lignes.`,
    whichSymbols: (used, count) =>
      `L’historique utilise ${used}, ce qui ne suffit pas à connaître les ${count} symboles. Indiquez-les.`,
    ambiguous: (feedback, example) =>
      `«\u00a0${feedback}\u00a0» ne dit pas quels pions sont bien placés et lesquels sont mal placés. Écrivez comme dans ${example}.`,
    nothingFits: (row) => `Aucun code ne convient à l’historique à partir de la ligne ${row}.`,
    next: (guess) => `Prochain essai\u00a0: ${guess}.`,
    paste: 'Coller un historique',
    label: 'Lignes déjà jouées',
    help: (example) => `Un essai et sa réponse par ligne, par exemple ${example}.`,
    symbols: 'Symboles, dans l’ordre',
    badSymbols: (count) => `Indiquez ${count} lettres ou chiffres différents.`,
    tooManyColours: (count) => `L’historique nomme plus de ${count} couleurs.`,
    playOn: 'Reprendre ici',
  },
  doubts: {
    rowFull: (symbol) => `La ligne est pleine\u00a0: ${symbol} n’a pas été placé.`,
    overflowed: (code) =>
      `Vous avez tapé plus que la ligne ne contient. Appuyez de nouveau sur Entrée pour jouer ${code}.`,
    repeated: (row) => `Vous avez déjà joué cet essai à la ligne ${row}. Validez de nouveau pour le rejouer.`,
  },
  wrongSeats: 'Le mode Décodeur se joue seul\u00a0; Codeur et Duel se jouent à deux.',
  codesFit: (count, exact) =>
    exact
      ? plural(count, '# code possible.', '# codes possibles.')
      : `Environ ${number(count)} codes possibles.`,
  coach,
  notes,
}
