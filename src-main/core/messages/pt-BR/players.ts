import type * as english from '../en/players'
import { plural } from './formats'

export const players: typeof english.players = {
  title: 'Jogadores',
  help: 'Cada jogador tem suas próprias partidas, histórico, sequências e recordes.',
  playing: 'Quem está jogando',
  name: 'Nome',
  emblem: 'Emblema',
  newName: 'Nome de um novo jogador',
  add: 'Adicionar',
  remove: (name) => `Remover ${name}`,
  removed: (name) => `${name} saiu da lista. Adicione esse nome de novo para recuperar suas partidas.`,
  done: 'Pronto',
  bringBack: 'Trazer de volta',
  removedCount: (count) => plural(count, '# jogador removido', '# jogadores removidos'),
  full: (most) => `Há lugar para ${most} jogadores. Remova um primeiro.`,
  unlisted: (count) =>
    plural(
      count,
      'Um dos jogadores não está na lista. As partidas dele ficam guardadas: traga-o de volta em Jogadores.',
      '# dos jogadores não estão na lista. As partidas deles ficam guardadas: traga-os de volta em Jogadores.',
    ),
  found: (count) =>
    plural(
      count,
      'Um jogador que tem partidas no histórico voltou para a lista.',
      '# jogadores que têm partidas no histórico voltaram para a lista.',
    ),
  merge: 'Unir…',
  whoIsWho: {
    title: 'Quem é quem?',
    importHelp: (file) => `Diga de quem são estas partidas de ${file}. Nada foi importado ainda.`,
    mergeHelp:
      'Dois jogadores que são a mesma pessoa podem juntar todas as partidas. A união não pode ser desfeita.',
    earlierHelp: 'Uma versão anterior deu as partidas abaixo ao primeiro jogador. Diga de quem são.',
    noName: 'Sem nome',
    playedAs: (name) => `Com o nome ${name}`,
    games: (count) => plural(count, '# partida', '# partidas'),
    apart: 'Manter à parte',
    sameAs: (name) => `É ${name}`,
    newPlayer: 'Um novo jogador',
    import: 'Importar',
    merge: 'Unir',
  },
  problems: {
    empty: 'Digite um nome.',
    tooLong: 'Um nome pode ter no máximo 24 caracteres.',
    taken: 'Outra pessoa já tem esse nome.',
  },
  person: 'Pessoa',
  personStyle: 'Alguém neste teclado.',
  visitor: 'Uma visita',
  turnOf: (name) => `Vez de ${name}`,
  chanceOf: (name) => `Uma chance para ${name}`,
  lookAway: 'Os outros, não olhem.',
  ready: 'Pode mostrar',
  missed: 'Desde a sua última vez',
  waitFor: (name) => `Espere ${name}.`,
  score: 'Placar',
  wins: (count) => plural(count, '# vitória', '# vitórias'),
  clearScore: 'Zerar',
  rematch: 'Revanche',
}
