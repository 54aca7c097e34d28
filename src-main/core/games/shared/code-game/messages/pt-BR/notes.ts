import type * as english from '../en/notes'

export const notes: typeof english.notes = {
  title: 'Anotações',
  anywhere: 'na senha inteira',
  crossed: 'riscado',
  confirmed: 'confirmado',
  clear: 'Apagar as anotações',
  take: 'Anotar a dica',
  mark: 'Riscar ou confirmar',
  copy: 'Copiar uma linha',
  copyRow: (row) => `Copiar a linha ${row}`,
  helpers: 'Ajudas',
  fill: 'Anotar as deduções simples',
  warn: 'Avisar de contradições',
  assists: 'A partida conta como assistida.',
  clock: 'Cronômetro',
  clockHelp: 'Começa no primeiro palpite e guarda seus melhores tempos.',
  best: (time) => `Recorde: ${time}`,
  record: 'Melhor tempo!',
  clash: (row, feedback) =>
    `Não pode ser a senha: a linha ${row} teria dado ${feedback}. Confirme de novo para jogar mesmo assim.`,
  position: (position) => `posição ${position}`,
}
