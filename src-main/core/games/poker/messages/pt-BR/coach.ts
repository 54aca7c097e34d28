import { number, percent, plural } from '@core/messages/pt-BR/formats'
import type * as english from '../en/coach'
import { A_RANK, cards, cardCount, chips, roughly, hand, wagerName } from './terms'

const otherDraw = (isYours: boolean): string => (isYours ? 'a sua troca' : 'a segunda melhor troca')

export const coach: typeof english.coach = {
  drawNudge: {
    pat: (value) => `Você tem ${hand(value)}. Será que uma carta nova melhoraria isso?`,
    chase: (value) => `Você só tem ${hand(value)}, mas está a uma carta de um jogo grande.`,
    build: (value) => `Você tem ${hand(value)}. Quais cartas não acrescentam nada a isso?`,
    high: (value) => `Você só tem ${hand(value)}. Com quais cartas mais valeria fazer um par?`,
    story: (value) =>
      `Você tem ${hand(value)}. O que os outros pensariam se você não trocasse nenhuma carta?`,
  },
  drawReason: (count, aim, ways, total) =>
    `O melhor é trocar ${cardCount(count)}, o que faz ${A_RANK[aim]} ${plural(ways, '# vez', '# vezes')} em ${number(total)}.`,
  patReason: 'Nenhuma troca tem chance suficiente de dar um jogo maior para valer a pena.',
  snowReason:
    'Ficando com as cinco você abre mão de melhorar, mas representa uma sequência ou mais, e uma aposta depois da troca será difícil de pagar.',
  looksStronger: 'Trocando menos cartas, sua mão parece mais forte e mais difícil de ler.',
  drawAnswer: (kept, thrown) =>
    thrown.length === 0 ? 'Mantenha as cinco cartas.' : `Mantenha ${cards(kept)} e troque ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Manter as cinco' : `Trocar ${cards(thrown)}`),
  betterDraw: (kept) => `Era melhor manter ${cards(kept)}.`,

  priceNudge: (value, price) =>
    `Você tem ${hand(value)}, e continuar custa ${chips(price)}. Com que frequência precisa vencer para isso compensar?`,
  potOdds: (price, pot) =>
    `Pagar ${number(price)} leva o pote a ${number(pot)}, então as pot odds pedem que você vença ${percent(price / pot)} das vezes.`,
  outlook: {
    now: (chance) => `Pelo jogo até aqui, a chance de a sua mão ser a melhor é de ${roughly(chance)}.`,
    atTheEnd: (chance) =>
      `Se todos continuassem, a chance de você terminar com a melhor mão seria de ${roughly(chance)}.`,
  },
  paying: {
    'priced-in': 'É o bastante para continuar.',
    'bluff-catcher': 'Sua mão é um bluff-catcher: ganha quase só de blefes, e há blefes suficientes.',
    'more-to-win': 'Mas há mais a ganhar depois da troca, e isso cobre a diferença.',
    'priced-out': 'Não é o bastante.',
    'more-to-pay': 'Mas ainda vêm mais apostas, e esta mão muitas vezes vai pagar para ficar em segundo.',
    'may-be-raised': 'Mas alguém depois de você pode aumentar e subir o preço.',
    'others-to-pay': 'Mas os outros ainda terão de pagar ou desistir, e isso cobre a diferença.',
  },
  raising: {
    value: (ahead) =>
      `É mão para apostar por valor: mesmo que alguém continue, você está na frente em ${roughly(ahead)} das vezes.`,
    bluff: (_, folds) =>
      `É hora de blefar: se pagarem você raramente vence, mas todos desistem em ${roughly(folds)} das vezes.`,
    'semi-bluff': (_, folds) =>
      `É hora de um semiblefe: todos desistem em ${roughly(folds)} das vezes e, se não, você ainda tem a troca.`,
    pressure: (ahead, folds) =>
      `A pressão ganha de dois jeitos: todos desistem em ${roughly(folds)} das vezes e, se não, você ainda está na frente em ${roughly(ahead)} das vezes.`,
    crowd:
      'É mais do que a sua parte entre tantos jogadores, então cada ficha que os outros põem é valor para você.',
    'drives-out': (now, after) =>
      `Pôr mais fichas expulsa mãos melhores: a sua passa a ser a melhor em ${roughly(after)} das vezes, em vez de ${percent(now)}.`,
  },
  likely: 'Mão provável',
  kinds: ['Sem par', 'Par até dez', 'Par, de valetes a ases', 'Dois pares', 'Trinca', 'Sequência ou mais'],
  worths: 'Fichas esperadas daqui em diante',
  solvedShare: (share) => `Craque: ${percent(share)} das vezes`,
  asSolved: 'As melhores jogadas valem quase o mesmo, e esta é a que o Craque prefere.',
  exploit: 'O Craque não costuma jogar assim, mas nesta mesa é o que mais rende.',
  wagerAnswer: (action) => `O melhor é ${wagerName(action).toLowerCase()}.`,
  betterWager: (action) => `Era melhor ${wagerName(action).toLowerCase()}.`,
  reachesMore: (rank, best, other, isYours) =>
    `Assim você termina com pelo menos ${A_RANK[rank]} em ${percent(best)} das vezes, contra ${percent(other)} com ${otherDraw(isYours)}.`,
  winsMore: (best, other, isYours) =>
    `Assim você termina com a melhor mão em cerca de ${percent(best)} das vezes, contra ${percent(other)} com ${otherDraw(isYours)}.`,
  worthMore: (lead, isYours) =>
    `Pelo modo como se joga nesta mesa, a melhor jogada rende em média cerca de ${chips(Number(lead.toPrecision(2)))} a mais que ${isYours ? 'a sua' : 'a segunda melhor'}.`,
  aboutEqual: 'As duas melhores jogadas valem quase o mesmo.',
  onlyWager: 'Você não pode mais apostar, e continuar não custa nada.',
  holdingBack: {
    behind: (ahead) =>
      `Pôr mais fichas não compensa: se alguém continua, você está na frente em ${roughly(ahead)} das vezes, e poucas mãos melhores desistem.`,
    noCallers: 'Pôr mais fichas só faria todos desistirem.',
    trap: 'Você ganharia da maioria das mãos que pagam, mas esperar esconde o seu jogo e deixa os outros apostarem.',
  },
  notCounted:
    'Parte da vantagem vem dos hábitos desta mesa, que você não tinha como conhecer, e não conta contra você.',
  betNudge: (value) =>
    `Você tem ${hand(value)}. Se apostasse ou aumentasse, mãos piores pagariam, ou mãos melhores desistiriam?`,
}
