import type * as english from '../en'
import { and, number, or, percent, plural } from '@core/messages/pt-BR/formats'

const all = (cells: readonly number[]): string => and(cells.map(String))
const any = (cells: readonly number[]): string => or(cells.map(String))
const points = (count: number): string => plural(count, '# ponto', '# pontos')

export const words: typeof english.words = {
  name: 'Jogo da velha',
  tagline: 'Três em linha, contra cinco computadores ou um amigo.',
  rules: ['X e O se revezam marcando uma casa livre. As casas são numeradas de 1 a 9, na ordem de leitura.'],
  ruleBook: {
    line: 'Vence quem alinhar três primeiro, na horizontal, na vertical ou na diagonal.',
    fullGrid: 'Se o tabuleiro encher sem nenhuma linha, dá velha: é empate.',
    fork: 'Uma ameaça dupla é uma jogada que ameaça duas linhas de uma vez. Como só dá para bloquear uma, ela vence.',
  },
  variants: {
    misere: { rule: 'No jogo invertido, quem alinhar três perde.', reminder: 'Três em linha perde' },
    vanishing: {
      rule: 'No jogo efêmero, você tem no máximo três marcas. A quarta apaga a mais antiga, cuja casa não pode ser ocupada nessa jogada. A mesma posição pela terceira vez é empate.',
      reminder: 'A quarta marca apaga a mais antiga',
    },
  },
  options: {
    variant: { label: 'Regras', values: { plain: 'Clássico', misere: 'Invertido', vanishing: 'Efêmero' } },
    first: { label: 'Quem começa', values: { x: 'X', o: 'O' } },
  },
  computers: {
    a: { name: 'Computador A', style: 'Joga em qualquer casa livre, ao acaso.' },
    b: {
      name: 'Computador B',
      style: 'Ocupa o centro, depois os cantos, depois as laterais. Nunca bloqueia.',
    },
    c: { name: 'Computador C', style: 'Alterna casas ímpares e pares. Nunca bloqueia.' },
    tactical: { name: 'Tático', style: 'Enxerga uma jogada à frente, e só.' },
    perfect: { name: 'Perfeito', style: 'Nunca erra e prepara as armadilhas que mais pegam.' },
  },
  score: points,
  turnsLabel: 'Jogadas por partida',
  review: {
    standingLabel: 'Resultado com jogo perfeito (vitória vale 1)',
    standing: (value) => number(value, 2),
    amount: points,
    startLabel: 'Com jogo perfeito',
    themes: {
      'missed-win': 'Deixar passar uma vitória',
      'missed-block': 'Não bloquear uma linha',
      'allowed-fork': 'Permitir uma ameaça dupla',
      'own-line': 'Ser forçado a fazer uma linha',
      'vanishing-mark': 'Esquecer uma marca que some',
    },
  },

  opponent: 'Adversário',
  friend: { name: 'Outra pessoa', style: 'Duas pessoas dividem o teclado e o mouse.' },
  starts: (mark) => `${mark} começa`,
  keys: {
    number: 'Casa pelo número',
    keypad: 'Casa pela posição, no teclado numérico',
    move: 'Mover',
    mark: 'Marcar',
  },

  cell: (cell) => `Casa ${cell}`,
  freeCell: (cell) => `Casa ${cell}, livre`,
  takenCell: (cell, mark) => `Casa ${cell}, ${mark}`,
  fadingCell: (cell, mark) => `Casa ${cell}, ${mark}, a próxima a sumir`,
  wins: (count) => plural(count, '# vitória', '# vitórias'),
  draws: (count) => plural(count, '# empate', '# empates'),
  toPlay: (mark) => `Vez de ${mark}`,
  played: (mark, cell) => `${mark} marca a casa ${cell}.`,
  moved: (mark, cell, gone) => `${mark} marca a casa ${cell}, e sua marca na ${gone} some.`,
  line: (mark, cells) => `${mark} fez três em linha: ${all(cells)}.`,
  losingLine: (mark, cells) => `${mark} fez três em linha, e por isso perde: ${all(cells)}.`,
  repeated: 'A mesma posição apareceu pela terceira vez.',
  full: 'Deu velha: o tabuleiro encheu e ninguém fez uma linha.',
  taken: (cell) => `A casa ${cell} está ocupada. Escolha uma livre.`,
  notYetGone: (cell) => `A marca da casa ${cell} só some depois desta jogada. Escolha uma casa livre.`,
  noSuchCell: 'As casas são numeradas de 1 a 9.',
  over: 'A partida acabou.',

  reasons: {
    habit: (cells) => `Seu hábito permite ${any(cells)}.`,
    perfect: (chance) =>
      `É uma jogada segura, e vence quem joga ao acaso em ${percent(chance, 1)} das vezes.`,
    solved: {
      win: 'Esta jogada vence contra qualquer defesa.',
      draw: 'Esta jogada empata contra jogo perfeito.',
      loss: 'Nenhuma jogada resiste por mais tempo.',
    },
  },
  lab: { starting: 'Vitórias ao começar', following: 'Vitórias em segundo' },

  coach: {
    nudgeLine: 'Você pode vencer nesta jogada.',
    nudgeFork: 'Você pode forçar a vitória. Procure um jeito de ameaçar duas linhas de uma vez.',
    nudgeBlock: 'Veja o que seu adversário está ameaçando.',
    nudgeCare: (losing, free) =>
      `Cuidado: das ${number(free)} casas livres, ${plural(losing, 'uma leva', '# levam')} à derrota.`,
    nudgeLevel: 'Nenhuma jogada perde aqui, então prepare uma armadilha se puder.',
    nudgeLost: 'Contra jogo perfeito a partida está perdida, mas seu adversário ainda pode errar.',
    level:
      'Toda casa livre empata contra jogo perfeito. A melhor é a que dá ao adversário mais chances de errar.',
    threatened: (cell) =>
      `Seu adversário tem duas marcas em linha e vence na casa ${cell} se você não bloquear.`,
    completes: (cell) => `A casa ${cell} completa uma linha.`,
    forks: (cell, threats) =>
      `A casa ${cell} cria uma ameaça dupla, nas casas ${all(threats)}, e só dá para bloquear uma.`,
    prepares: (cell) => `Depois da casa ${cell}, nenhuma resposta impede a sua vitória.`,
    allowsLine: (cell, reply) => `Depois da casa ${cell}, seu adversário completa uma linha na ${reply}.`,
    allowsFork: (cell, reply, threats) =>
      `Depois da casa ${cell}, seu adversário joga na ${reply} e cria uma ameaça dupla, nas casas ${all(threats)}.`,
    allowsAttack: (cell, reply) =>
      `Depois da casa ${cell}, seu adversário joga na ${reply}, e em seguida vem uma ameaça dupla.`,
    play: (cell) => `Jogue na casa ${cell}.`,
    holdOut: (cell) => `Jogue na casa ${cell}: nenhuma jogada resiste por mais tempo.`,
    outcomes: {
      win: (cells) => `Você vence com ${any(cells)}.`,
      draw: (cells) => `Você empata com ${any(cells)}.`,
      loss: (cells) => `Você perde com ${any(cells)}.`,
    },
    longer: (cell) => `A casa ${cell} teria resistido por mais tempo.`,
    missedWin: 'Havia uma vitória aqui.',
    losingMove: 'Foi aqui que o empate escapou.',
    saves: (cells) => `A casa ${any(cells)} teria segurado o empate.`,
    misere: {
      nudgeWin: 'Você pode forçar a vitória. Não deixe nenhuma casa segura para o adversário.',
      ownLine: (cell) => `A casa ${cell} completa uma linha sua, e assim você perde.`,
      squeezes: (cell) => `Depois da casa ${cell}, toda casa livre dá três em linha ao adversário.`,
      allowsSqueeze: (cell, reply) =>
        `Depois da casa ${cell}, seu adversário joga na ${reply}, e você vai ficar sem casas seguras.`,
    },
    vanishing: {
      nudgeWin: 'Você pode forçar a vitória. Veja quais marcas estão para sumir.',
      unblockable: (cell, threat) =>
        `A casa ${cell} ameaça a ${threat}, que seu adversário tem de deixar e por isso não pode bloquear.`,
      winsIn: (cell, moves) =>
        `Depois da casa ${cell}, nenhuma defesa segura: você vence em até mais ${number(moves)} jogadas.`,
      allowsUnblockable: (cell, reply, threat) =>
        `Depois da casa ${cell}, seu adversário joga na ${reply} e ameaça a ${threat}, que você tem de deixar e por isso não pode bloquear.`,
      allowsWin: (cell, reply, moves) =>
        `Depois da casa ${cell}, seu adversário pode vencer em até ${number(moves)} jogadas, começando pela ${reply}.`,
    },
    nudgeLaterFork: 'Você pode forçar a vitória, mas ainda não com uma ameaça dupla.',
    nudgeAny: 'Nesta jogada você não tem como errar.',
    allDraw: 'Com jogo perfeito, toda casa livre leva ao empate.',
    holdsDraw: (losing) => `Isso segura o empate, enquanto a casa ${any(losing)} perderia.`,
    alreadyLost: 'Contra o jogo perfeito, nenhuma jogada salvava a partida.',
  },
}
