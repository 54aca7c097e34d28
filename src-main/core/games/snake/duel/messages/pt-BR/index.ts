import type * as english from '../en'
import { number, percent, plural } from '@core/messages/pt-BR/formats'
import { words as solo } from '../../../messages/pt-BR'

const { width, height, wrap, frameMs, framesPerCell } = solo.options
const cells = (count: number): string => plural(count, '# casa', '# casas')

export const words: typeof english.words = {
  name: 'Duelo de cobrinhas',
  shortName: 'Duelo',
  tagline: 'Duas cobrinhas em um tabuleiro. Dure mais que a outra.',
  rules: [
    'As duas cobrinhas andam ao mesmo tempo. Quem bate na parede, em si mesma ou na outra perde a rodada. Cada fruta acrescenta um segmento.',
    'Quando as cabeças se encontram ou trocam de casa, a menor morre, ou as duas se forem iguais. Uma rodada em que as duas morrem não conta para ninguém. Após 1.000 passos, vence a maior.',
    'Ganha a partida quem vencer primeiro três rodadas, ou quantas você escolher.',
  ],
  options: { width, height, wrap, frameMs, framesPerCell, rounds: { label: 'Rodadas para vencer' } },
  computers: {
    greedy: { name: 'Guloso', style: 'Corre direto para a fruta e nunca pensa adiante.' },
    wary: { name: 'Cauteloso', style: 'Vai atrás da fruta, mas evita becos sem saída.' },
    expert: { name: 'Craque', style: 'Procura espaço e toma o seu.' },
  },
  score: (count) => plural(count, '# rodada', '# rodadas'),
  turnsLabel: 'Passos por rodada',
  review: {
    round: (round) => `Rodada ${round}`,
    startLabel: 'Chance no início',
    standingLabel: 'Chance de vencer a rodada entre iguais',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'fruit-trap': solo.review.themes['fruit-trap'],
      'head-on': 'Arriscar um choque de frente',
      'cut-off': 'Deixar o rival fechar o caminho',
      'dead-end': solo.review.themes['dead-end'],
      'missed-win': 'Deixar passar uma vitória',
    },
  },

  opponent: 'Adversário',
  friend: { name: 'Um amigo', style: 'Neste teclado, com as teclas nas posições de W, A, S e D.' },
  firstTo: (rounds) => (rounds === 1 ? 'Uma rodada' : `Vence quem fizer ${rounds}`),
  snakes: ['Verde', 'Azul'],
  length: (length) => `Tamanho ${number(length)}`,
  roundsWon: (wins, rounds) => `Rodadas vencidas: ${wins} de ${rounds}`,
  head: (name, column, row) => `${name}: cabeça na coluna ${column}, linha ${row}.`,
  fruit: (column, row) => `A fruta está na coluna ${column}, linha ${row}.`,
  ate: (name, length) => `${name}: uma fruta, tamanho ${number(length)}.`,
  crashes: {
    wall: (snake) => `${snake} bateu na parede.`,
    body: (snake) => `${snake} bateu no próprio corpo.`,
    rival: (snake) => `${snake} bateu na outra cobrinha.`,
    head: (snake) => `As cabeças se encontraram, e ${snake} era menor.`,
  },
  evenMeeting: 'As cabeças se encontraram, e as duas tinham o mesmo tamanho.',
  spent: 'A rodada se esgotou, e o tamanho decide.',
  roundTo: (snake) => `${snake} vence a rodada`,
  drawnRound: 'Rodada empatada',
  tally: (one, other) => `Rodadas: ${one}–${other}.`,
  reasons: {
    greedy: (steps) => `A fruta está a ${plural(steps, '# passo', '# passos')}.`,
    expert: (room) => `Isso mantém pelo menos ${cells(room)} de espaço.`,
  },
  lab: { length: 'Tamanho no final', crashed: 'Rodadas com batida' },

  coach: {
    longer: 'Sua cobrinha é maior, e a outra precisa fugir da sua cabeça.',
    shorter: 'Sua cobrinha é menor, então você perderia um encontro de cabeças.',
    level: 'Vocês têm o mesmo tamanho. Quem comer primeiro vence um encontro de cabeças.',
    room: (way) => `O melhor passo deixa mais campo do seu lado do que ir ${way}.`,
    won: 'Há um passo que vence a rodada, faça a outra o que fizer.',
    lost: 'Qualquer passo pode ser punido. Este resiste mais, caso a outra erre.',
    safe: 'Este passo era seguro.',
    dangers: {
      crash: (way) => `Ir ${way} dá em um obstáculo.`,
      meeting: (way) => `Ir ${way} deixa a outra cobrinha encontrar a sua cabeça, e você não sobreviveria.`,
      trap: (way) => `Ir ${way} pode deixar você sem saída.`,
    },
    instead: (way) => `Ir ${way} era mais seguro.`,
    nudgeWin: 'A outra cobrinha está em apuros. Dá para fechar o caminho dela?',
    nudgeOnlyWay: 'Só uma direção é segura.',
    fruit: 'Você pode chegar antes à fruta, então vá até ela.',
    holdsUp: (way) =>
      `Ir ${way} também é seguro, mas passos depois deixa você pior em espaço ou para a fruta.`,
    wins: (way) => `Ir ${way} vence a rodada, faça a outra o que fizer.`,
  },
}
