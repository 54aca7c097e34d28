import type * as english from '../en/notes'

export const notes: typeof english.notes = {
  title: 'Notes',
  anywhere: 'dans tout le code',
  crossed: 'barré',
  confirmed: 'confirmé',
  clear: 'Effacer les notes',
  take: 'Noter l’indice',
  mark: 'Barrer ou confirmer',
  copy: 'Copier une ligne',
  copyRow: (row) => `Copier la ligne ${row}`,
  helpers: 'Aides',
  fill: 'Noter les déductions simples',
  warn: 'Signaler les contradictions',
  assists: 'La partie compte comme assistée.',
  clock: 'Chronomètre',
  clockHelp: 'Part à votre premier essai, et garde vos meilleurs temps.',
  best: (time) => `Record\u00a0: ${time}`,
  record: 'Meilleur temps\u00a0!',
  clash: (row, feedback) =>
    `Ce ne peut pas être le secret\u00a0: la ligne ${row} aurait donné ${feedback}. Validez de nouveau pour le jouer quand même.`,
  position: (position) => `position ${position}`,
}
