import type { Direction } from '../../rules/grid'
import type { Stretch } from '../../rules/path'
import type * as english from '../en'
import { number, plural } from '@core/messages/fr/formats'

const WAYS: Record<Direction, string> = { U: 'en haut', R: 'à droite', D: 'en bas', L: 'à gauche' }

const steps = (count: number): string => plural(count, '# pas', '# pas')
const cells = (count: number): string => plural(count, '# case', '# cases')
const fruit = (count: number): string => plural(count, '# fruit', '# fruits')
const route = (runs: readonly Stretch[]): string =>
  runs.map(({ direction, count }) => `${steps(count)} ${WAYS[direction]}`).join(', ')

export const words: typeof english.words = {
  name: 'Snake',
  tagline: 'Mangez, grandissez, et ne vous mordez pas la queue.',
  rules: [
    'Le serpent avance tout seul dès votre première touche. Chaque fruit ajoute un anneau et un point. Heurter un mur ou le corps met fin à la partie\u00a0; remplir le plateau la gagne.',
    'Les virages rapides sont mémorisés et pris l’un après l’autre. Le serpent ne peut pas faire demi-tour sur place, mais il peut entrer dans la case que sa queue libère.',
    'Le jeu se met en pause quand vous quittez la fenêtre, et reprend après un compte à rebours. Un record est conservé pour chaque combinaison d’options.',
  ],
  ruleBook: {
    portals: 'Dans un labyrinthe, un portail mène à celui qui porte les mêmes marques.',
    maze: 'Le score d’une partie donne l’objectif, qui ouvre le labyrinthe suivant, puis les médailles.',
    bonus: 'Un fruit bonus apparaît tous les cinq fruits, en vaut cinq et n’ajoute pas d’anneau.',
    ghost:
      'Les fruits apparaissent aux mêmes endroits à chaque partie, sauf si vous occupez la case. Dès que vous avez un score, votre meilleure partie vous accompagne en fantôme. Il est inoffensif.',
  },
  options: {
    width: { label: 'Largeur' },
    height: { label: 'Hauteur' },
    wrap: { label: 'Murs traversables', help: 'On sort d’un côté et on rentre de l’autre.' },
    speedUp: { label: 'Accélération', help: 'Un peu plus vite tous les cinq fruits, jusqu’au double.' },
    frameMs: {
      label: 'Délai entre deux images (ms)',
      help: 'Plus court, le jeu est plus fluide et plus rapide.',
    },
    framesPerCell: {
      label: 'Images par déplacement',
      help: 'Avec davantage, le jeu est plus fluide et plus lent.',
    },
    maze: {
      label: 'Labyrinthe',
      help: 'Un labyrinthe a sa propre taille et ses propres bords.',
      values: {
        none: 'Aucun',
        orchard: 'Verger',
        hedges: 'Haies',
        burrow: 'Terrier',
        frame: 'Cadre',
        gates: 'Portes',
        crossroads: 'Carrefour',
        twins: 'Jumeaux',
        pillars: 'Piliers',
        comb: 'Peigne',
        cloister: 'Cloître',
        manor: 'Manoir',
        snail: 'Escargot',
        islands: 'Îles',
        alleys: 'Ruelles',
        labyrinth: 'Dédale',
      },
    },
    bonus: { label: 'Fruit bonus', help: 'Une étoile qui vaut cinq fruits, et disparaît vite.' },
    ghost: {
      label: 'Contre votre fantôme',
      help: 'Les mêmes fruits à chaque partie, et votre record à vos côtés.',
    },
  },
  computers: {
    autopilot: {
      name: 'Pilote auto',
      style: 'Remplit tout plateau libre sans rien heurter, et s’oriente dans les labyrinthes.',
    },
  },
  score: fruit,
  turnsLabel: 'Pas par partie',
  review: {
    startLabel: 'Pour remplir le plateau',
    standingLabel: 'Fruits à votre portée',
    standing: (value) => number(value),
    amount: fruit,
    themes: {
      'fruit-trap': 'Suivre le fruit dans un piège',
      'lost-tail': 'Perdre sa queue de vue',
      edge: 'Mal juger le passage d’un bord',
      'walled-in': 'S’enfermer contre un mur',
      'dead-end': 'S’engager dans une impasse',
    },
  },

  player: 'Qui dirige',
  speed: 'Vitesse',
  speeds: { gentle: 'Douce', normal: 'Normale', brisk: 'Vive', fast: 'Rapide', blur: 'Éclair' },
  stepsASecond: (rate) => `${steps(rate)} par seconde`,
  keys: { steer: 'Diriger', letters: 'Diriger de la main gauche', faster: 'Accélérer' },

  mazes: { label: 'Labyrinthes', help: 'Des murs et des portails. L’objectif de chacun ouvre le suivant.' },
  awards: { target: 'Objectif', bronze: 'Bronze', silver: 'Argent', gold: 'Or' },
  nextMaze: 'Labyrinthe suivant',
  toUnlock: (score) =>
    `Finissez une partie sans aide avec ${fruit(score)} pour ouvrir le labyrinthe suivant.`,
  ghost: 'Fantôme',
  topTen: 'Les dix meilleurs',

  ways: WAYS,
  scoreLabel: 'Score',
  best: 'Record',
  pause: 'Pause',
  resume: 'Reprendre',
  paused: 'En pause',
  ready: 'Une flèche ou un clic pour commencer',
  position: (column, row, fruitColumn, fruitRow) =>
    `La tête est en colonne ${column}, ligne ${row}, et le fruit en colonne ${fruitColumn}, ligne ${fruitRow}.`,
  ate: (score, taken) => `Fruit ${number(score)}, après ${steps(taken)}.`,
  bonus: (score, taken) => `Un bonus porte le score à ${number(score)}, après ${steps(taken)}.`,
  endings: {
    wall: 'Le serpent a heurté le mur.',
    body: 'Le serpent s’est mordu.',
    filled: 'Le serpent remplit le plateau.',
  },
  total: (score, taken) => `Il a mangé ${fruit(score)} en ${steps(taken)}.`,
  rejections: {
    over: 'La partie est terminée.',
    reversal: 'Le serpent ne peut pas faire demi-tour sur place.',
    tooFar: 'Ce chemin va trop loin.',
  },

  frames: {
    title: 'Durée des images',
    figures: (rate, drops) =>
      `${number(rate, 1)} images par seconde, ${plural(drops, '# perdue', '# perdues')}`,
  },
  reason: (length) => `Un chemin sûr mène au fruit en ${steps(length)}.`,
  noSafeWay: 'Aucun chemin vers le fruit n’est sûr.',
  lab: {
    fruit: 'Fruits par partie',
    stepsPerFruit: 'Pas par fruit',
    ofFixedCycle: 'Pas, par rapport à un circuit fixe',
  },

  coach: {
    route,
    nudgeOpen:
      'Toutes les directions sont sûres pour l’instant. Cherchez celle qui laisse une issue après le fruit.',
    nudgeFatal: (ways) =>
      `N’allez ${ways.length === 1 ? 'pas' : 'ni'} ${ways.map((way) => WAYS[way]).join(' ni ')}\u00a0: le serpent n’y survivrait pas.`,
    nudgeTrapped: 'Le serpent semble enfermé.',
    toFruit: (length) =>
      `Le fruit est à ${steps(length)}, par un chemin qui vous laisse une issue après l’avoir mangé.`,
    toBonus: (length) =>
      `Le bonus est à ${steps(length)}. Vous avez le temps de le prendre, et une issue ensuite.`,
    toTail: (length) =>
      `Foncer sur le fruit est risqué. En ${steps(length)}, vous pouvez rejoindre votre queue, qui libère toujours de la place.`,
    trapped: (room) =>
      `Avec ${plural(room, '# case accessible', '# cases accessibles')}, le coach ne voit pas comment tenir jusqu’à ce que la queue libère de la place.`,
    go: (runs) => `Faites ${route(runs)}.`,
    goOn: (runs) => `Faites ${route(runs)}, puis suivez les pointillés.`,
    safe: 'Ce coup laissait une issue au serpent.',
    crashed: (way) => `Le dernier pas a été fatal. En allant ${WAYS[way]}, le serpent aurait survécu.`,
    shutIn: (way, room) =>
      `C’était la dernière chance\u00a0: ce coup a enfermé le serpent dans une poche de ${cells(room)}. Aller ${WAYS[way]} aurait laissé une issue.`,
    tight: (way) => `Le coach ne voit plus d’issue après ce coup. Aller ${WAYS[way]} en aurait laissé une.`,
    avoided: (way) =>
      `Vous avez évité un piège\u00a0: à un endroit de ce trajet, aller ${WAYS[way]} aurait enfermé le serpent.`,
    unclear:
      'Le serpent manquait déjà de place, et le coach ne sait pas dire à quel pas il a perdu son issue.',
  },
}
