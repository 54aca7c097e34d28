import type * as english from '../en/puzzle'

export const puzzle: typeof english.puzzle = {
  title: 'Énigme de Mastermind',
  level: 'Niveau',
  levelNamed: (level, name) => `Niveau ${level}\u00a0: ${name}`,
  prompt: 'Un seul code convient à ces lignes. Trouvez-le.',
  check: 'Vérifier',
  next: 'Énigme suivante',
  solved: 'Résolu',
  found: 'Vous avez trouvé le seul code possible.',
  foundWithHints: 'Vous l’avez trouvé, avec des indices.',
  tally: (count) => `Résolues sans indice à ce niveau\u00a0: ${count}`,
  wrong: (code, row, feedback) => `Ce n’est pas ${code}\u00a0: la ligne ${row} aurait donné ${feedback}.`,
  techniques: ['Éliminer', 'Compter', 'Placer', 'Comparer', 'Supposer'],
}
