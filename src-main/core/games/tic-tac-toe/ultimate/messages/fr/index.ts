import type * as english from '../en'
import { and, number, percent, plural } from '@core/messages/fr/formats'
import { words as plain } from '../../../messages/fr'

export const words: typeof english.words = {
  name: 'Morpion ultime',
  shortName: 'Ultime',
  tagline: 'Neuf grilles en une. Votre case désigne la prochaine grille de l’adversaire.',
  rules: [
    'Neuf petites grilles en forment une grande. Trois symboles alignés gagnent une petite grille, et trois grilles alignées gagnent la partie. S’il ne reste plus de coup avant cela, c’est un match nul.',
    'La case que vous prenez envoie l’adversaire dans la grille située au même endroit\u00a0: après une case en haut à gauche, il joue dans la grille en haut à gauche. Si elle est gagnée ou pleine, il choisit une grille ouverte.',
    'Les grilles, et les cases de chacune, sont numérotées de 1 à 9 dans le sens de la lecture.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    planner: { name: 'Stratège', style: 'Essaie une centaine de parties dans sa tête avant chaque coup.' },
    expert: { name: 'Expert', style: 'Joue des milliers de parties dans sa tête avant chaque coup.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: {
    startLabel: 'Chances au départ',
    standingLabel: 'Chances de gagner (un nul compte pour moitié)',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'missed-block': plain.review.themes['missed-block'],
      'poisoned-board': 'Prendre une grille qui coûte trop cher',
      'free-move': 'Offrir un coup libre',

      'missed-win': plain.review.themes['missed-win'],
      'missed-board': 'Laisser passer une grille',
      'wrong-board': 'Envoyer l’adversaire dans la mauvaise grille',
    },
  },

  keys: { board: 'Grille par numéro', otherBoard: 'Autre grille' },
  square: (board, cell) => `Grille ${board}, case ${cell}`,
  free: 'libre',
  boards: {
    open: (board) => `Grille ${board}`,
    playable: (board) => `Grille ${board}, à jouer`,
    full: (board) => `Grille ${board}, pleine`,
    won: (board, mark) => `Grille ${board}, gagnée par ${mark}`,
  },
  inBoard: (board) => `Dans la grille ${board}`,
  tapAgain: 'Touchez-la encore pour y jouer.',
  anyBoard: 'Dans une grille ouverte, au choix',
  played: (mark, board, cell) => `${mark} prend la case ${cell} de la grille ${board}.`,
  closes: { won: 'La grille est gagnée.', full: 'La grille est pleine.' },
  line: (mark, boards) => `${mark} aligne les grilles ${and(boards.map(String))}.`,
  full: 'Il ne reste aucun coup, et personne n’a aligné trois grilles.',
  taken: 'Cette case est prise. Choisissez-en une libre.',
  closed: (board) => `La grille ${board} est gagnée ou pleine. Jouez dans une grille éclairée.`,
  sentElsewhere: (board) => `Le dernier coup vous envoie dans la grille ${board}. Jouez-y.`,
  noSuchCell: 'Les grilles et les cases sont numérotées de 1 à 9.',
  over: plain.over,

  reasons: {
    among: (count) =>
      plural(count, 'Sa règle ne lui laisse qu’un coup.', 'Il choisit au hasard parmi # coups.'),
    searched: (points, games) =>
      `Ce coup marque ${percent(points)} des points, dans une recherche de ${number(games)} parties.`,
    proven: { ...plain.reasons.solved, loss: 'Tous les coups perdent contre un jeu parfait.' },
  },

  coach: {
    nudgeLine: plain.coach.nudgeLine,
    nudgeLost: plain.coach.nudgeLost,
    nudgeWin: 'Vous pouvez forcer la victoire.',
    nudgeBoard: 'Il y a une grille à gagner.',
    nudgeSending: 'Regardez où chaque case enverrait votre adversaire.',
    winsGame: 'Le meilleur coup aligne une troisième grille, et gagne la partie.',
    winsBoard: (board) => `Le meilleur coup gagne la grille ${board}.`,
    blocks: (board) => `Le meilleur coup bloque l’alignement adverse dans la grille ${board}.`,
    givesChoice: (board, cell) =>
      `La case ${cell} de la grille ${board} laisse votre adversaire choisir sa grille\u00a0; le meilleur coup, non.`,
    givesGame: (board, cell) =>
      `La case ${cell} de la grille ${board} laisse votre adversaire gagner aussitôt la partie.`,
    givesBoard: (board, cell) =>
      `La case ${cell} de la grille ${board} laisse votre adversaire gagner aussitôt une grille\u00a0; le meilleur coup, non.`,
    play: (board, cell) => `Jouez la case ${cell} de la grille ${board}.`,
    results: { win: 'Gagne', draw: 'Nul', loss: 'Perd' },
    alreadyLost: plain.coach.alreadyLost,
    better: (board, cell) => `La case ${cell} de la grille ${board} valait mieux.`,
    nudgeBlock: 'Votre adversaire a deux symboles alignés. Pouvez-vous laisser faire\u00a0?',
    nudgeThreat: 'Cherchez une case qui vous donne deux symboles alignés.',
    forcesWin: 'Le meilleur coup gagne contre toute défense.',
    allLose: 'Face aux bonnes réponses, tous les coups perdent.',
    threatens: (board) =>
      `Le meilleur coup aligne deux symboles, et menace donc de gagner la grille ${board}.`,
    loses: (board, cell) =>
      `Après la case ${cell} de la grille ${board}, votre adversaire peut forcer la victoire.`,
    furtherAhead: (board, cell, best, other) =>
      `En regardant plus loin, vous avez environ ${percent(best)} de chances après le meilleur coup, et ${percent(other)} après la case ${cell} de la grille ${board}.`,
    sendsToLose: (board) =>
      `Le meilleur coup envoie votre adversaire dans la grille ${board}, où aucune réponse ne vous empêche de gagner.`,
  },
}
