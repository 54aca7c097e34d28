import type * as english from '../en'
import { and, number, percent, plural } from '@core/messages/pt-BR/formats'
import { words as plain } from '../../../messages/pt-BR'

export const words: typeof english.words = {
  name: 'Superjogo da velha',
  shortName: 'Superjogo',
  tagline: 'Nove tabuleiros em um. A sua casa é o próximo tabuleiro do adversário.',
  rules: [
    'Nove tabuleiros pequenos formam um grande. Três marcas em linha vencem um tabuleiro pequeno, e três tabuleiros em linha vencem a partida. Se as jogadas acabarem antes, é empate.',
    'A casa que você marca manda o adversário para o tabuleiro na mesma posição: depois de uma casa do canto superior esquerdo, ele joga no tabuleiro desse canto. Se este já foi vencido ou está cheio, ele escolhe qualquer um aberto.',
    'Os tabuleiros, e as casas de cada um, são numerados de 1 a 9, na ordem de leitura.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    planner: { name: 'Estrategista', style: 'Testa uma centena de partidas de cabeça antes de cada jogada.' },
    expert: { name: 'Craque', style: 'Joga milhares de partidas de cabeça antes de cada jogada.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: {
    startLabel: 'Chance no início',
    standingLabel: 'Chance de vencer (empate vale metade)',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'missed-block': plain.review.themes['missed-block'],
      'poisoned-board': 'Tomar um tabuleiro que custa caro demais',
      'free-move': 'Dar uma jogada livre',

      'missed-win': plain.review.themes['missed-win'],
      'missed-board': 'Deixar passar um tabuleiro',
      'wrong-board': 'Mandar o adversário para o tabuleiro errado',
    },
  },

  keys: { board: 'Tabuleiro pelo número', otherBoard: 'Outro tabuleiro' },
  square: (board, cell) => `Tabuleiro ${board}, casa ${cell}`,
  free: 'livre',
  boards: {
    open: (board) => `Tabuleiro ${board}`,
    playable: (board) => `Tabuleiro ${board}, em jogo`,
    full: (board) => `Tabuleiro ${board}, cheio`,
    won: (board, mark) => `Tabuleiro ${board}, vencido por ${mark}`,
  },
  inBoard: (board) => `No tabuleiro ${board}`,
  tapAgain: 'Toque de novo para jogar ali.',
  anyBoard: 'Em qualquer tabuleiro aberto',
  played: (mark, board, cell) => `${mark} marca a casa ${cell} do tabuleiro ${board}.`,
  closes: { won: 'Com isso, vence o tabuleiro.', full: 'Com isso, o tabuleiro enche.' },
  line: (mark, boards) => `${mark} fez três tabuleiros em linha: ${and(boards.map(String))}.`,
  full: 'As jogadas acabaram, e ninguém fez três tabuleiros em linha.',
  taken: 'Essa casa está ocupada. Escolha uma livre.',
  closed: (board) => `O tabuleiro ${board} já foi vencido ou está cheio. Jogue em um aceso.`,
  sentElsewhere: (board) => `A última jogada mandou você para o tabuleiro ${board}. Jogue nele.`,
  noSuchCell: 'Tabuleiros e casas são numerados de 1 a 9.',
  over: plain.over,

  reasons: {
    among: (count) => plural(count, 'Sua regra só deixa uma jogada.', 'Escolhe ao acaso entre # jogadas.'),
    searched: (points, games) =>
      `Esta jogada faz ${percent(points)} dos pontos, em uma busca de ${number(games)} partidas.`,
    proven: { ...plain.reasons.solved, loss: 'Toda jogada perde contra jogo perfeito.' },
  },

  coach: {
    nudgeLine: plain.coach.nudgeLine,
    nudgeLost: plain.coach.nudgeLost,
    nudgeWin: 'Daqui você pode forçar a vitória.',
    nudgeBoard: 'Há um tabuleiro para vencer.',
    nudgeSending: 'Veja para onde cada casa mandaria seu adversário.',
    winsGame: 'A melhor jogada vence o terceiro tabuleiro em linha, e a partida.',
    winsBoard: (board) => `A melhor jogada vence o tabuleiro ${board}.`,
    blocks: (board) => `A melhor jogada bloqueia a linha do adversário no tabuleiro ${board}.`,
    givesChoice: (board, cell) =>
      `A casa ${cell} do tabuleiro ${board} deixa o adversário escolher o tabuleiro; a melhor jogada, não.`,
    givesGame: (board, cell) =>
      `A casa ${cell} do tabuleiro ${board} deixa o adversário vencer a partida na hora.`,
    givesBoard: (board, cell) =>
      `A casa ${cell} do tabuleiro ${board} deixa o adversário vencer um tabuleiro na hora; a melhor jogada, não.`,
    play: (board, cell) => `Jogue na casa ${cell} do tabuleiro ${board}.`,
    results: { win: 'Vence', draw: 'Empata', loss: 'Perde' },
    alreadyLost: plain.coach.alreadyLost,
    better: (board, cell) => `A casa ${cell} do tabuleiro ${board} era melhor.`,
    nudgeBlock: 'Seu adversário tem dois em linha. Dá para deixar assim?',
    nudgeThreat: 'Procure uma casa que lhe dê dois em linha.',
    forcesWin: 'A melhor jogada vence contra qualquer defesa.',
    allLose: 'Contra as respostas certas, toda jogada perde.',
    threatens: (board) => `A melhor jogada faz dois em linha e ameaça vencer o tabuleiro ${board}.`,
    loses: (board, cell) =>
      `Depois da casa ${cell} do tabuleiro ${board}, o adversário pode forçar a vitória.`,
    furtherAhead: (board, cell, best, other) =>
      `Olhando mais adiante, sua chance é de cerca de ${percent(best)} com a melhor jogada, e de ${percent(other)} com a casa ${cell} do tabuleiro ${board}.`,
    sendsToLose: (board) =>
      `A melhor jogada manda o adversário para o tabuleiro ${board}, onde nenhuma resposta impede a sua vitória.`,
  },
}
