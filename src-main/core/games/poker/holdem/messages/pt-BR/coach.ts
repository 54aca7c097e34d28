import { number, percent, plural } from '@core/messages/pt-BR/formats'
import { coach as draw } from '../../../messages/pt-BR/coach'
import { roughly } from '../../../messages/pt-BR/terms'
import type * as english from '../en/coach'

export const coach: typeof english.coach = {
  nudges: {
    opening: 'Ninguém aumentou. Quanto valem as suas duas cartas, e quantos ainda vão falar?',
    price: (price, pot) =>
      `Custa ${number(price)} para disputar ${number(pot)}. Com que frequência você precisa ganhar para compensar?`,
    free: 'Ninguém apostou. Você está à frente das mãos que seguem no jogo?',
  },
  chance: (chance, rivals) =>
    `Contra as mãos prováveis ${plural(rivals, 'do seu rival', 'dos seus # rivais')}, sua chance é de ${roughly(chance)}.`,

  opens: (behind, share) =>
    `Com ${plural(behind, '# jogador', '# jogadores')} ainda por falar, o Craque aumenta com ${percent(share)} das mãos, e esta é uma delas.`,
  staysOut: (behind, share) =>
    `Com ${plural(behind, '# jogador', '# jogadores')} ainda por falar, o Craque joga ${percent(share)} das mãos, e pode passar sem esta.`,
  completes: 'Você já pôs metade do blind: ver o flop custa pouco, e aumentar rende pouco mais.',
  freeCheck: 'Passar é de graça.',
  potOdds: draw.potOdds,
  paying: {
    pricedIn: draw.paying['priced-in'],
    bluffCatcher: draw.paying['bluff-catcher'],
    moreToWin: 'Mas se vier a carta certa há mais a ganhar, e essas odds implícitas cobrem a diferença.',
    pricedOut: draw.paying['priced-out'],
    moreToPay: draw.paying['more-to-pay'],
  },
  raising: {
    value: draw.raising.value,
    bluff: draw.raising.bluff,
    semiBluff: (folds) =>
      `É hora de um semiblefe: todos desistem em ${roughly(folds)} das vezes, e se não, você ainda tem o seu draw.`,
    pressure: draw.raising.pressure,
    ahead: 'É mais do que a sua parte: faça os outros pagarem para continuar.',
    steal: 'A vantagem não é sua, mas um aumento pode levar o pote na hora.',
  },
  holdingBack: {
    ...draw.holdingBack,
    tooThin:
      'A maioria das mãos que continuam é pior, mas apostar ou aumentar abre a porta a um aumento, e isso custa mais do que rende.',
    eitherAhead: 'Apostar por valor vale mais ou menos o mesmo, mas passar não revela nada da sua mão.',
    eitherBehind: (ahead) =>
      `Apostar vale mais ou menos o mesmo, mas se alguém ficar, você está à frente só em ${roughly(ahead)} das vezes.`,
  },
  sizing: {
    winsMore: 'Você está à frente das mãos que pagam, e o valor maior ganha mais delas.',
    keepsIn: (own, other) =>
      `O valor menor mantém as mãos piores no jogo: todos desistem em ${percent(own)} das vezes, contra ${percent(other)}.`,
    risksLess: 'Você não está à frente das mãos que pagam, e o valor menor arrisca menos.',
    foldsMore: (own, other) =>
      `O valor maior faz mais mãos desistirem: todos desistem em ${percent(own)} das vezes, contra ${percent(other)}.`,
  },
  asGoodSize: 'O seu valor é quase tão bom quanto o recomendado.',
  worthMore: draw.worthMore,
  aboutEqual: draw.aboutEqual,
  betterWager: draw.betterWager,
  notCounted: draw.notCounted,
  asSolved: draw.asSolved,
  exploit: draw.exploit,

  worths: draw.worths,
  solvedShare: draw.solvedShare,
  likely: 'Mãos prováveis',
  likelyGrid: 'Mãos iniciais: quanto mais forte a cor, mais prováveis',
  kinds: {
    highPair: 'Par de dez ou melhor',
    lowPair: 'Par menor',
    highCards: 'Duas cartas altas',
    ace: 'Ás e carta baixa',
    suited: 'Outras do mesmo naipe',
    offsuit: 'Outras de naipes diferentes',
    strong: 'Dois pares ou melhor',
    topPair: 'Top pair ou overpair',
    weakPair: 'Par mais fraco',
    draw: 'Draw',
    nothing: 'Sem par nem draw',
  },
  opening: 'As mãos do Craque nesta posição',
  openingGrid: 'Mãos iniciais: o Craque joga as coloridas',
  wagers: { fold: 'Desistir', call: 'Pagar', raise: 'Aumentar' },
}
