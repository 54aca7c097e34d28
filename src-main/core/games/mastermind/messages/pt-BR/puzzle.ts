import type * as english from '../en/puzzle'

export const puzzle: typeof english.puzzle = {
  title: 'Enigma de Mastermind',
  level: 'Nível',
  levelNamed: (level, name) => `Nível ${level}: ${name}`,
  prompt: 'Só uma combinação bate com estas linhas. Encontre-a.',
  check: 'Conferir',
  next: 'Próximo enigma',
  solved: 'Resolvido',
  found: 'Você achou a única combinação possível.',
  foundWithHints: 'Você achou, com dicas.',
  tally: (count) => `Resolvidos sem dicas neste nível: ${count}`,
  wrong: (code, row, feedback) => `Não é ${code}: a linha ${row} teria dado ${feedback}.`,
  techniques: ['Eliminar', 'Contar', 'Posicionar', 'Comparar', 'Supor'],
}
