import type * as english from '../en/practice'
import { number, plural } from './formats'

export const practice: typeof english.practice = {
  cards: 'Entraînement',
  about: 'Vos propres erreurs reviennent, de plus en plus espacées à mesure que vous les corrigez.',
  due: (count) => plural(count, '# fiche à revoir', '# fiches à revoir'),
  noCards: 'Rien à réviser pour l’instant. Chaque erreur nette en partie deviendra une fiche.',
  allDone: 'Rien à revoir aujourd’hui. Essayez une énigme, ou jouez une partie.',
  searching: 'Examen de vos dernières parties…',
  start: 'S’entraîner',
  puzzles: 'Énigmes',
  level: (level) => `Niveau ${number(level)}`,
  solved: (count) => `Résolues\u00a0: ${number(count)}`,
  puzzleTask: 'Trouvez le meilleur coup.',
  codeTask: 'Un seul code convient à ces lignes. Trouvez-le.',
  trap: (theme) => `Le piège habituel ici\u00a0: ${theme}.`,
  comesAgain: 'Vous retenterez cette fiche après les autres.',
  finding: 'Mise en place d’une position…',
  yourMove: 'À vous de jouer',
  cardTask: (day) => `Tirée de votre partie du ${day}. Tout coup aussi bon que celui du coach est juste.`,
  dealtAfresh: 'Le secret est nouveau, et les lignes ont pu être permutées.',
  right: 'C’est juste',
  wrong: 'Il y avait mieux',
  answer: 'La solution',
  comesBack: (days) => plural(days, 'Cette fiche revient demain.', 'Cette fiche revient dans # jours.'),
  next: 'Suivante',
  trends: 'Vos erreurs au fil du temps',
  trendsHelp: 'Chacune en part de vos décisions dans ce jeu. Plus c’est bas, mieux c’est.',
  times: (count) => plural(count, '# fois', '# fois'),
  setAside: (keptAs) =>
    `Le fichier d’entraînement est abîmé ou vient d’une version plus récente. Il est conservé sous ${keptAs}, et de nouvelles fiches sont tirées de vos parties.`,
}
