import type * as english from '../en/match-files'

export const matchFiles: typeof english.matchFiles = {
  damaged: 'Isto não é uma partida completa do Parlour.',
  newer: 'Esta partida vem de uma versão mais recente do Parlour.',
  notOurs: (file) =>
    `${file} não é uma partida salva, uma exportação do histórico, um histórico de mãos nem um registro de Uno.`,
  illegalMove: (move) => `A jogada ${move} é contra as regras.`,
  cutOff: (file, found, promised) => `${file} está cortado: contém ${found} de suas ${promised} partidas.`,
}
