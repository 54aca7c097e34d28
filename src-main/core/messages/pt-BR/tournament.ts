import type * as english from '../en/tournament'
import { number, plural } from './formats'

export const tournament: typeof english.tournament = {
  standings: 'Classificação',
  place: 'Posição',
  player: 'Jogador',
  losses: 'Derrotas',
  forfeits: 'W.O.',
  levelWith: 'No nível de',
  levelNote:
    '“No nível de” indica as posições de quem estas partidas não distinguem desse jogador. Os W.O. contam entre as derrotas.',
  crossNote: (label) =>
    `${label}, linha contra coluna. Um + ou um − acompanha o resultado que o acaso não explica.`,
  faults: 'Falhas',
  reportTitle: 'Torneio',
  entrants: 'Os participantes',
  noFaults: 'Nenhuma falha.',
  out: 'Depois de cinco falhas seguidas, perdeu o resto por W.O., sem jogar.',
  download: 'Salvar esta partida para abrir no Parlour',
  chooseFolder: 'Inscrever uma pasta de bots…',
  timeAMove: (milliseconds) => `${number(milliseconds, 3)} ms por jogada`,
  inGame: (game, rival) => `Partida ${number(game)} contra ${rival}`,
  times: (count) => plural(count, '# vez', '# vezes'),
  lostGame: (game, rival) => `Uma derrota: partida ${number(game)} contra ${rival}`,
  lastMoves: (count) => `As últimas ${number(count)} jogadas. As dele estão em negrito.`,
  ownMoves: 'As jogadas dele estão em negrito.',
  entries: (count) => plural(count, '# bot', '# bots'),
  leaveOut: (folder) => `Retirar: ${folder}`,
  noEntries: (folder) =>
    `${folder} não contém bots. Um bot é um arquivo NOME.js ou NOME.ts, ou uma pasta NOME com um bot.js ou bot.ts dentro.`,
  passedOver: (names) =>
    `De fora: ${names.join(', ')}. Um bot é um arquivo NOME.js ou NOME.ts, ou uma pasta NOME com um bot.js ou bot.ts dentro.`,
  imports: (files) => `Importa ${files.join(', ')}.`,
  allOut: 'Todos os jogadores foram eliminados por suas falhas.',
  tooMany: (most) => `Um torneio aceita até ${number(most)} jogadores.`,
}
