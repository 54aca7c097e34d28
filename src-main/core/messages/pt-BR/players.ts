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
