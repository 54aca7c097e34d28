import type { Direction } from '../../rules/grid'
import type { Stretch } from '../../rules/path'
import type * as english from '../en'
import { capital, number, plural } from '@core/messages/pt-BR/formats'

const WAYS: Record<Direction, string> = {
  U: 'para cima',
  R: 'para a direita',
  D: 'para baixo',
  L: 'para a esquerda',
}

const steps = (count: number): string => plural(count, '# passo', '# passos')
const cells = (count: number): string => plural(count, '# casa', '# casas')
const fruit = (count: number): string => plural(count, '# fruta', '# frutas')
const route = (runs: readonly Stretch[]): string =>
  runs.map(({ direction, count }) => `${number(count)} ${WAYS[direction]}`).join(', ')

export const words: typeof english.words = {
  name: 'Cobrinha',
  tagline: 'Coma, cresça e não se enrosque.',
  rules: [
    'A cobrinha anda sozinha a partir da sua primeira tecla. Cada fruta vale um segmento e um ponto. Bater na parede ou no corpo encerra a partida, e quem enche o tabuleiro vence.',
    'Curvas rápidas são memorizadas e feitas uma após a outra. A cobrinha não pode dar meia-volta, mas pode entrar na casa de onde a cauda está saindo.',
    'A partida pausa quando você sai da janela e continua após uma contagem regressiva. Cada conjunto de opções tem o seu recorde.',
  ],
  ruleBook: {
    portals: 'Em um labirinto, um portal leva ao que tem as mesmas marcas.',
    maze: 'A pontuação da partida vale a meta, que libera o próximo labirinto, e depois as medalhas.',
    bonus: 'A fruta bônus surge a cada cinco frutas, vale cinco e não acrescenta segmento.',
    ghost:
      'As frutas aparecem nos mesmos lugares em toda partida, a menos que você esteja naquela casa. Assim que você pontuar, sua melhor partida corre ao seu lado como fantasma. Ele é inofensivo.',
  },
  options: {
    width: { label: 'Largura' },
    height: { label: 'Altura' },
    wrap: { label: 'Atravessar paredes', help: 'Saia por um lado e entre pelo outro.' },
    speedUp: {
      label: 'Acelerar',
      help: 'Um pouco mais rápido a cada cinco frutas, até o dobro da velocidade.',
    },
    frameMs: { label: 'Tempo entre imagens (ms)', help: 'Quanto menor, mais suave e mais rápido.' },
    framesPerCell: { label: 'Imagens a cada passo', help: 'Quanto mais, mais suave e mais lento.' },
    maze: {
      label: 'Labirinto',
      help: 'Um labirinto tem tamanho e bordas próprios.',
      values: {
        none: 'Nenhum',
        orchard: 'Pomar',
        hedges: 'Cercas',
        burrow: 'Toca',
        frame: 'Moldura',
        gates: 'Portões',
        crossroads: 'Cruzamento',
        twins: 'Gêmeos',
        pillars: 'Pilares',
        comb: 'Pente',
        cloister: 'Claustro',
        manor: 'Casarão',
        snail: 'Caracol',
        islands: 'Ilhas',
        alleys: 'Vielas',
        labyrinth: 'Dédalo',
      },
    },
    bonus: { label: 'Fruta bônus', help: 'Uma estrela que vale cinco frutas e some logo.' },
    ghost: {
      label: 'Contra o seu fantasma',
      help: 'As mesmas frutas em toda partida, com o seu recorde ao lado.',
    },
  },
  computers: {
    autopilot: {
      name: 'Piloto automático',
      style: 'Enche qualquer tabuleiro livre sem bater, e acha o caminho nos labirintos.',
    },
  },
  score: fruit,
  turnsLabel: 'Passos por partida',
  review: {
    startLabel: 'Para encher o campo',
    standingLabel: 'Frutas ao seu alcance',
    standing: (value) => number(value),
    amount: fruit,
    themes: {
      'fruit-trap': 'Seguir a fruta até uma armadilha',
      'lost-tail': 'Perder a cauda de vista',
      edge: 'Avaliar mal a travessia da borda',
      'walled-in': 'Ficar preso contra uma parede',
      'dead-end': 'Entrar num beco sem saída',
    },
  },

  player: 'Quem guia',
  speed: 'Velocidade',
  speeds: { gentle: 'Calma', normal: 'Normal', brisk: 'Ágil', fast: 'Rápida', blur: 'Turbo' },
  stepsASecond: (rate) => `${steps(rate)} por segundo`,
  keys: { steer: 'Guiar', letters: 'Guiar, com as teclas nestas posições', faster: 'Avançar' },

  mazes: { label: 'Labirintos', help: 'Paredes e portais. A meta de cada um libera o próximo.' },
  awards: { target: 'Meta', bronze: 'Bronze', silver: 'Prata', gold: 'Ouro' },
  nextMaze: 'Próximo labirinto',
  toUnlock: (score) => `Termine uma partida sem ajuda com ${fruit(score)} para liberar o próximo labirinto.`,
  ghost: 'Fantasma',
  topTen: 'Os dez melhores',

  ways: WAYS,
  scoreLabel: 'Pontos',
  best: 'Recorde',
  pause: 'Pausar',
  resume: 'Continuar',
  paused: 'Em pausa',
  ready: 'Pressione uma seta ou clique para começar',
  position: (column, row, fruitColumn, fruitRow) =>
    `A cabeça está na coluna ${column}, linha ${row}, e a fruta, na coluna ${fruitColumn}, linha ${fruitRow}.`,
  ate: (score, taken) => `Fruta ${number(score)}, após ${steps(taken)}.`,
  bonus: (score, taken) => `Um bônus leva os pontos a ${number(score)}, após ${steps(taken)}.`,
  endings: {
    wall: 'A cobrinha bateu na parede.',
    body: 'A cobrinha bateu no próprio corpo.',
    filled: 'A cobrinha encheu o tabuleiro.',
  },
  total: (score, taken) => `Ela comeu ${fruit(score)} em ${steps(taken)}.`,
  rejections: {
    over: 'A partida acabou.',
    reversal: 'A cobrinha não pode dar meia-volta.',
    tooFar: 'Esse caminho vai longe demais.',
  },

  frames: {
    title: 'Tempo dos quadros',
    figures: (rate, drops) =>
      `${number(rate, 1)} quadros por segundo, ${plural(drops, '# perdido', '# perdidos')}`,
  },
  reason: (length) => `Um caminho seguro até a fruta leva ${steps(length)}.`,
  noSafeWay: 'Nenhum caminho até a fruta é seguro.',
  lab: {
    fruit: 'Frutas por partida',
    stepsPerFruit: 'Passos por fruta',
    ofFixedCycle: 'Passos, em relação a um circuito fixo',
  },

  coach: {
    route: (runs) => capital(route(runs)),
    nudgeOpen: 'Por enquanto, toda direção é segura. Procure uma que deixe uma saída depois da fruta.',
    nudgeFatal: (ways) =>
      `Não vá ${ways.map((way) => WAYS[way]).join(' nem ')}: a cobrinha não sobreviveria.`,
    nudgeTrapped: 'A cobrinha parece encurralada.',
    toFruit: (length) =>
      `A fruta está a ${steps(length)}, por um caminho que ainda deixa uma saída depois de comer.`,
    toBonus: (length) => `O bônus está a ${steps(length)}. Dá tempo de pegá-lo, e ainda sobra uma saída.`,
    toTail: (length) =>
      `Ir direto para a fruta não é seguro. Em ${steps(length)} você pode estar seguindo a cauda, que sempre abre espaço.`,
    trapped: (room) =>
      `Com ${cells(room)} ao alcance, o treinador não vê como aguentar até a cauda abrir espaço.`,
    go: (runs) => `Ande ${route(runs)}.`,
    goOn: (runs) => `Ande ${route(runs)} e siga o caminho pontilhado.`,
    safe: 'Isso deixou uma saída para a cobrinha.',
    crashed: (way) => `O último passo foi o fatal. Indo ${WAYS[way]}, a cobrinha teria sobrevivido.`,
    shutIn: (way, room) =>
      `Era a última chance: a cobrinha ficou presa em um espaço de ${cells(room)}. Indo ${WAYS[way]}, ainda haveria saída.`,
    tight: (way) => `O treinador não vê saída depois disso. Indo ${WAYS[way]}, ainda haveria uma.`,
    avoided: (way) =>
      `Você escapou de uma armadilha: num ponto deste trecho, ir ${WAYS[way]} teria prendido a cobrinha.`,
    unclear: 'A cobrinha já estava sem espaço, e o treinador não sabe dizer em que passo ela perdeu a saída.',
  },
}
