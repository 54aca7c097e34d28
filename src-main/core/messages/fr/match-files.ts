import type * as english from '../en/match-files'

export const matchFiles: typeof english.matchFiles = {
  damaged: 'Ce n’est pas une partie de Parlour complète.',
  newer: 'Cette partie provient d’une version plus récente de Parlour.',
  notOurs: (file) =>
    `${file} n’est ni une partie enregistrée, ni un export de l’historique, ni un historique de mains, ni un journal d’Uno.`,
  illegalMove: (move) => `Le coup ${move} est contraire aux règles.`,
  cutOff: (file, found, promised) =>
    `${file} est tronqué\u00a0: il contient ${found} de ses ${promised} parties.`,
}
