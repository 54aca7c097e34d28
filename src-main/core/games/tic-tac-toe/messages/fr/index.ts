import type * as english from '../en'
import { and, number, or, percent, plural } from '@core/messages/fr/formats'

const all = (cells: readonly number[]): string => and(cells.map(String))
const any = (cells: readonly number[]): string => or(cells.map(String))
const points = (count: number): string => plural(count, '# point', '# points')

export const words: typeof english.words = {
  name: 'Morpion',
  tagline: 'Trois à la suite, contre cinq ordinateurs ou un ami.',
  rules: [
    'X et O marquent tour à tour une case libre. Les cases sont numérotées de 1 à 9 dans le sens de la lecture.',
  ],
  ruleBook: {
    line: 'Le premier qui en aligne trois en ligne, en colonne ou en diagonale gagne.',
    fullGrid: 'Si la grille est pleine sans alignement, c’est un match nul.',
    fork: 'Une fourchette est un coup qui menace deux alignements à la fois. On ne peut en bloquer qu’un\u00a0: elle est donc gagnante.',
  },
  variants: {
    misere: {
      rule: 'En misère, celui qui aligne trois symboles perd.',
      reminder: 'Qui en aligne trois perd',
    },
    vanishing: {
      rule: 'En éphémère, vous avez trois symboles au plus. Un quatrième efface le plus ancien, dont vous ne pouvez pas prendre la case à ce coup. La même position pour la troisième fois donne un match nul.',
      reminder: 'Un quatrième symbole efface le plus ancien',
    },
  },
  options: {
    variant: { label: 'Règles', values: { plain: 'Classique', misere: 'Misère', vanishing: 'Éphémère' } },
    first: { label: 'Qui commence', values: { x: 'X', o: 'O' } },
  },
  computers: {
    a: { name: 'Ordinateur A', style: 'Joue une case libre au hasard.' },
    b: { name: 'Ordinateur B', style: 'Prend le centre, puis les coins, puis les côtés. Ne bloque jamais.' },
    c: { name: 'Ordinateur C', style: 'Alterne cases impaires et paires. Ne bloque jamais.' },
    tactical: { name: 'Tacticien', style: 'Voit un coup à l’avance, pas plus.' },
    perfect: { name: 'Parfait', style: 'Ne se trompe jamais, et tend les pièges les plus efficaces.' },
  },
  score: points,
  turnsLabel: 'Coups par partie',
  review: {
    standingLabel: 'Résultat en jeu parfait (victoire = 1)',
    standing: (value) => number(value, 2),
    amount: points,
    startLabel: 'En jeu parfait',
    themes: {
      'missed-win': 'Laisser passer une victoire',
      'missed-block': 'Ne pas bloquer une ligne',
      'allowed-fork': 'Permettre une fourchette',
      'own-line': 'Se laisser forcer à aligner',
      'vanishing-mark': 'Oublier un symbole qui s’efface',
    },
  },

  opponent: 'Adversaire',
  friend: { name: 'Une autre personne', style: 'Deux personnes se partagent le clavier et la souris.' },
  starts: (mark) => `${mark} commence`,
  keys: {
    number: 'Case par numéro',
    keypad: 'Case par position, au pavé numérique',
    move: 'Déplacer',
    mark: 'Marquer',
  },

  cell: (cell) => `Case ${cell}`,
  freeCell: (cell) => `Case ${cell}, libre`,
  takenCell: (cell, mark) => `Case ${cell}, ${mark}`,
  fadingCell: (cell, mark) => `Case ${cell}, ${mark}, prochain à s’effacer`,
  wins: (count) => plural(count, '# victoire', '# victoires'),
  draws: (count) => plural(count, '# nul', '# nuls'),
  toPlay: (mark) => `À ${mark} de jouer`,
  played: (mark, cell) => `${mark} prend la case ${cell}.`,
  moved: (mark, cell, gone) => `${mark} prend la case ${cell}, et son symbole en ${gone} s’efface.`,
  line: (mark, cells) => `${mark} aligne les cases ${all(cells)}.`,
  losingLine: (mark, cells) => `${mark} aligne les cases ${all(cells)}, et perd donc.`,
  repeated: 'La même position revient pour la troisième fois.',
  full: 'La grille est pleine, sans aucun alignement.',
  taken: (cell) => `La case ${cell} est prise. Choisissez-en une libre.`,
  notYetGone: (cell) =>
    `Le symbole de la case ${cell} ne s’efface qu’après ce coup. Choisissez une case libre.`,
  noSuchCell: 'Les cases sont numérotées de 1 à 9.',
  over: 'La partie est terminée.',

  reasons: {
    habit: (cells) => `Son habitude lui permet de jouer en ${any(cells)}.`,
    perfect: (chance) => `Ce coup est sûr, et bat un jeu au hasard dans ${percent(chance, 1)} des cas.`,
    solved: {
      win: 'Ce coup gagne contre toute défense.',
      draw: 'Ce coup fait match nul contre un jeu parfait.',
      loss: 'Aucun coup ne résiste plus longtemps.',
    },
  },
  lab: { starting: 'Victoires en premier', following: 'Victoires en second' },

  coach: {
    nudgeLine: 'Vous pouvez gagner sur ce coup.',
    nudgeFork: 'Vous pouvez forcer la victoire. Cherchez à menacer deux alignements à la fois.',
    nudgeBlock: 'Regardez ce que menace votre adversaire.',
    nudgeCare: (losing, free) =>
      `Attention\u00a0: sur les ${number(free)} cases libres, ${plural(losing, 'une est perdante', '# sont perdantes')}.`,
    nudgeLevel: 'Aucun coup ne perd ici\u00a0: tendez un piège si vous le pouvez.',
    nudgeLost: 'Contre un jeu parfait, c’est perdu, mais votre adversaire peut encore se tromper.',
    level:
      'Toutes les cases libres mènent au nul contre un jeu parfait. La meilleure laisse à votre adversaire le plus d’occasions de se tromper.',
    threatened: (cell) =>
      `Votre adversaire a deux symboles alignés, et gagne en ${cell} si vous ne bloquez pas.`,
    completes: (cell) => `La case ${cell} complète un alignement.`,
    forks: (cell, threats) =>
      `La case ${cell} crée une fourchette\u00a0: elle menace en ${all(threats)}, et on ne peut bloquer qu’une case.`,
    prepares: (cell) => `Après la case ${cell}, aucune réponse ne peut vous empêcher de gagner.`,
    allowsLine: (cell, reply) =>
      `Si vous jouez en ${cell}, votre adversaire complète un alignement en ${reply}.`,
    allowsFork: (cell, reply, threats) =>
      `Si vous jouez en ${cell}, votre adversaire crée une fourchette en ${reply}, qui menace en ${all(threats)}.`,
    allowsAttack: (cell, reply) =>
      `Si vous jouez en ${cell}, votre adversaire répond en ${reply}, et une fourchette suit.`,
    play: (cell) => `Jouez la case ${cell}.`,
    holdOut: (cell) => `Jouez la case ${cell}\u00a0: aucun coup ne résiste plus longtemps.`,
    outcomes: {
      win: (cells) => `Vous gagnez en jouant ${any(cells)}.`,
      draw: (cells) => `Vous faites match nul en jouant ${any(cells)}.`,
      loss: (cells) => `Vous perdez en jouant ${any(cells)}.`,
    },
    longer: (cell) => `La case ${cell} aurait résisté plus longtemps.`,
    missedWin: 'Il y avait un coup gagnant.',
    losingMove: 'C’est ici que le nul vous a échappé.',
    saves: (cells) => `La case ${any(cells)} l’aurait préservé.`,
    misere: {
      nudgeWin: 'Vous pouvez forcer la victoire. Ne laissez aucune case sûre à votre adversaire.',
      ownLine: (cell) => `La case ${cell} aligne trois de vos symboles, ce qui vous fait perdre.`,
      squeezes: (cell) => `Après la case ${cell}, toute case libre donne un alignement à votre adversaire.`,
      allowsSqueeze: (cell, reply) =>
        `Si vous jouez en ${cell}, votre adversaire répond en ${reply}, et vous finirez par manquer de cases sûres.`,
    },
    vanishing: {
      nudgeWin: 'Vous pouvez forcer la victoire. Regardez quels symboles vont s’effacer.',
      unblockable: (cell, threat) =>
        `La case ${cell} menace en ${threat}, que votre adversaire doit quitter et ne peut donc pas bloquer.`,
      winsIn: (cell, moves) =>
        `Après la case ${cell}, aucune défense ne tient\u00a0: vous gagnez en ${number(moves)} autres coups au plus.`,
      allowsUnblockable: (cell, reply, threat) =>
        `Si vous jouez en ${cell}, votre adversaire répond en ${reply} et menace en ${threat}, que vous devez quitter et ne pouvez donc pas bloquer.`,
      allowsWin: (cell, reply, moves) =>
        `Si vous jouez en ${cell}, votre adversaire peut gagner en ${number(moves)} coups au plus, en commençant par la case ${reply}.`,
    },
    nudgeLaterFork: 'Vous pouvez forcer la victoire, mais pas encore par une double menace.',
    nudgeAny: 'Vous ne pouvez pas vous tromper à ce coup.',
    allDraw: 'Toutes les cases libres mènent au nul en jeu parfait.',
    holdsDraw: (losing) => `Ce coup tient le nul, alors que la case ${any(losing)} perdait.`,
    alreadyLost: 'Aucun coup ne pouvait sauver la partie face à un jeu parfait.',
  },
}
