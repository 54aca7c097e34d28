import type * as english from '../en'
import { number, percent, plural } from '@core/messages/fr/formats'
import { words as solo } from '../../../messages/fr'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number): string => plural(count, '# case', '# cases')

export const words: typeof english.words = {
  name: 'Snake en duel',
  shortName: 'Duel',
  tagline: 'Deux serpents sur un plateau. Survivez à l’autre.',
  rules: [
    'Les deux serpents avancent en même temps. Celui qui heurte un mur, son corps ou l’autre perd la manche. Chaque fruit ajoute un anneau.',
    'Quand les têtes se rencontrent ou échangent leurs cases, le plus court meurt, ou les deux à égalité. Une manche où les deux meurent ne compte pour personne. Après 1\u202f000 pas, le plus long la gagne.',
    'Le premier à trois manches, ou au nombre choisi, gagne la partie.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Manches gagnantes' } },
  computers: {
    greedy: { name: 'Glouton', style: 'Fonce sur le fruit sans jamais anticiper.' },
    wary: { name: 'Prudent', style: 'Va vers le fruit, mais évite les impasses.' },
    expert: { name: 'Expert', style: 'Cherche de l’espace, et vous prend le vôtre.' },
  },
  score: (count) => plural(count, '# manche', '# manches'),
  turnsLabel: 'Pas par manche',
  review: {
    round: (round) => `Manche ${round}`,
    startLabel: 'Chances au départ',
    standingLabel: 'Chances de gagner la manche à force égale',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'fruit-trap': solo.review.themes['fruit-trap'],
      'head-on': 'Risquer un choc frontal',
      'cut-off': 'Se laisser couper la route',
      'dead-end': solo.review.themes['dead-end'],
      'missed-win': 'Laisser passer une victoire',
    },
  },

  opponent: 'Adversaire',
  friend: { name: 'Un ami', style: 'Sur ce clavier, avec les touches de la main gauche.' },
  firstTo: (rounds) => (rounds === 1 ? 'Une manche' : `${rounds} manches gagnantes`),
  snakes: ['Vert', 'Bleu'],
  length: (length) => `Longueur ${number(length)}`,
  roundsWon: (wins, rounds) => `${plural(wins, '# manche gagnée', '# manches gagnées')} sur ${rounds}`,
  head: (name, column, row) => `${name}\u00a0: tête en colonne ${column}, ligne ${row}.`,
  fruit: (column, row) => `Le fruit est en colonne ${column}, ligne ${row}.`,
  ate: (name, length) => `${name}\u00a0: un fruit, longueur ${number(length)}.`,
  crashes: {
    wall: (snake) => `${snake} a heurté le mur.`,
    body: (snake) => `${snake} s’est mordu.`,
    rival: (snake) => `${snake} a heurté l’autre serpent.`,
    head: (snake) => `Les têtes se sont rencontrées, et ${snake} était plus court.`,
  },
  evenMeeting: 'Les têtes se sont rencontrées, à longueur égale.',
  spent: 'La manche est à son terme\u00a0: la longueur décide.',
  roundTo: (snake) => `${snake} gagne la manche`,
  drawnRound: 'Manche nulle',
  tally: (one, other) => `Manches\u00a0: ${one}–${other}.`,
  reasons: {
    greedy: (steps) => `Le fruit est à ${number(steps)} pas.`,
    expert: (room) => `Ce pas garde au moins ${cells(room)} d’espace.`,
  },
  lab: { length: 'Longueur finale', crashed: 'Manches avec collision' },

  coach: {
    longer: 'Votre serpent est le plus long\u00a0: l’autre doit éviter votre tête.',
    shorter: 'Votre serpent est le plus court\u00a0: vous perdriez un tête-à-tête.',
    level: 'Les longueurs sont égales. Le prochain à manger gagnera un tête-à-tête.',
    room: (way) => `Le meilleur pas vous garde une plus grande part du plateau qu’aller ${way}.`,
    won: 'Un pas gagne la manche, quoi que fasse l’autre serpent.',
    lost: 'Chaque pas peut être puni. Celui-ci tient le plus longtemps, au cas où l’autre se tromperait.',
    safe: 'Ce pas était sûr.',
    dangers: {
      crash: (way) => `Aller ${way} mène droit à un obstacle.`,
      meeting: (way) =>
        `Aller ${way} permet à l’autre serpent un tête-à-tête, auquel vous ne survivriez pas.`,
      trap: (way) => `Aller ${way} peut vous laisser sans issue.`,
    },
    instead: (way) => `Aller ${way} était plus sûr.`,
    nudgeWin: 'L’autre serpent est en difficulté. Pouvez-vous lui couper la route\u00a0?',
    nudgeOnlyWay: 'Une seule direction est sûre.',
    fruit: 'Vous pouvez atteindre le fruit en premier\u00a0: allez-y.',
    holdsUp: (way) =>
      `Aller ${way} est sûr aussi, mais vous place moins bien pour l’espace ou le fruit quelques pas plus loin.`,
    wins: (way) => `Aller ${way} gagne la manche, quoi que fasse l’autre serpent.`,
  },
}
