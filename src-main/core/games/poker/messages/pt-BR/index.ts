import { rankOf, suitOf } from '../../cards/card'
import { and, capital, number, percent, plural, signed } from '@core/messages/pt-BR/formats'
import type * as english from '../en'
import { SUITS, A_RANK, one, many, index, cardCount, chips, hands, hand, wagerName } from './terms'
import { coach } from './coach'

/** "Você" takes the third person, so these sentences serve for the player too. */
const they: typeof english.words.they = {
  wager({ wager, amount, total, facing, allIn }, name) {
    const end = allIn ? ' e está all-in.' : '.'
    if (wager === 'fold') return `${name} desiste.`
    if (wager === 'call') return amount === 0 ? `${name} passa.` : `${name} paga ${number(amount)}${end}`
    return facing === 0
      ? `${name} aposta ${number(total)}${end}`
      : `${name} aumenta para ${number(total)}${end}`
  },
  draw: (count, name) =>
    count === 0 ? `${name} fica com as cinco cartas.` : `${name} troca ${cardCount(count)}.`,
  refund: (amount, name) => `${name} recebe de volta ${chips(amount)} que ninguém pagou.`,
  show: (value, name) => `${name} mostra ${hand(value)}.`,
  net(net, name) {
    if (net === 0) return `${name} não ganha nem perde.`
    return net > 0 ? `${name} ganha ${chips(net)}.` : `${name} perde ${chips(-net)}.`
  },
}

export const words: typeof english.words = {
  name: 'Pôquer',
  shortName: 'Cinco cartas',
  tagline: 'Pôquer fechado e Texas hold’em.',
  rules: [
    'Cada um recebe cinco cartas e pode trocar até quatro delas, uma única vez.',
    'As mãos aparecem da melhor para a pior. Entre mãos do mesmo tipo, vencem as cartas mais altas, e o naipe nunca conta. O ás é a carta mais alta, ou a mais baixa em A 2 3 4 5.',
  ],
  ruleBook: {
    showdown:
      'No modo Showdown não há apostas. Todas as mãos são mostradas, e cada uma ganha uma ficha de cada mão que vencer.',
    limit:
      'No modo Limite fixo todos começam com as mesmas fichas, e os dois jogadores depois do botão pagam blinds de 1 e 2. As apostas sobem de 2 em 2 antes da troca e de 4 em 4 depois, com no máximo uma aposta e três aumentos por rodada.',
    allIn:
      'Quem está all-in só pode ganhar de cada adversário o mesmo que colocou; o resto forma um pote paralelo.',
    knockout:
      'Quem fica sem fichas está fora. A partida acaba quando um jogador tem todas, ou nenhuma pessoa tem mais fichas.',
    length: (count) => `Depois da mão ${number(count)}, vence quem tiver mais fichas.`,
  },
  options: {
    mode: { label: 'Modo', values: { showdown: 'Showdown', limit: 'Limite fixo' } },
    hands: { label: 'Mãos por partida' },
    knockout: { label: 'Eliminação', help: 'No Limite fixo, jogue até ter todas as fichas ou nenhuma.' },
    stack: { label: 'Fichas iniciais' },
    blinds: {
      label: 'Os blinds dobram',
      values: { fixed: 'Nunca', slow: 'A cada 20 mãos', normal: 'A cada 10 mãos', fast: 'A cada 5 mãos' },
    },
  },
  computers: {
    novice: { name: 'Novato', style: 'Paga tudo e nunca aumenta.' },
    steady: { name: 'Firme', style: 'Joga pela cartilha e nunca blefa.' },
    expert: {
      name: 'Craque',
      style: 'Joga uma estratégia de equilíbrio, com blefes na medida certa.',
    },
  },
  score: (score) => `${signed(score)} ${plural(Math.abs(score), 'ficha', 'fichas')}`,
  turnsLabel: 'Jogadas por mão',
  review: {
    round: (round) => `Mão ${round}`,
    standingLabel: 'Fichas ganhas ou perdidas',
    standing: (value) => signed(value, 1),
    amount: (value) => chips(Number(value.toFixed(value < 1 ? 2 : 1))),
    startLabel: 'Valor das cartas recebidas',
    themes: {
      'loose-call': 'Pagar com pouco jogo',
      'tight-fold': 'Desistir cedo demais',
      'missed-raise': 'Deixar de apostar ou aumentar',
      'loose-raise': 'Aumentar quando não compensa',
      'wrong-draw': 'Trocar as cartas erradas',
    },
  },

  ranks: [
    'Carta alta',
    'Um par',
    'Dois pares',
    'Trinca',
    'Sequência',
    'Flush',
    'Full house',
    'Quadra',
    'Straight flush',
  ],
  cardIndex: index,
  cardName: (card) => capital(`${one(rankOf(card))} de ${SUITS[suitOf(card)]}`),
  handName: (value) => capital(hand(value)),
  wagerName,
  decidedBy({ kind, ours, theirs }) {
    if (kind === 'rank') return `Vitória de ${A_RANK[ours]} sobre ${A_RANK[theirs]}.`
    if (kind === 'kicker') return `O kicker decide: ${one(ours)}.`
    if (kind === 'set') return `${capital(many(ours))} ganham de ${many(theirs)}.`
    return `A carta mais alta decide: ${one(ours)} contra ${one(theirs)}.`
  },

  summary: {
    blinds: { fixed: 'Blinds fixos', slow: 'Blinds lentos', fast: 'Blinds rápidos' },
    hands,
    players: (count) => plural(count, '# jogador', '# jogadores'),
  },

  table: {
    hand: (handNumber, length) =>
      length === undefined ? `Mão ${number(handNumber)}` : `Mão ${number(handNumber)} de ${number(length)}`,
    blinds: (big) => `Blinds ${number(big / 2)} e ${number(big)}`,
    pot: 'Pote',
    net: 'Saldo',
    tap: 'Toque nas cartas que quer trocar.',
    mainPot: 'Pote principal',
    sidePot: 'Pote paralelo',
    chips,
    button: 'Botão do dealer',
    buttonLetter: 'D',
    place: (place) => `${number(place)}º lugar`,
    standing: (place) => `${number(place)}º lugar na partida`,
    yourHand: 'Sua mão',
    faceDown: 'Cinco cartas viradas para baixo',
    change: 'Trocar',
    fresh: 'Nova',
    suggested: 'Dica',
    odds: 'Chances exatas após a troca',
    oddsOf: (ways, total) => `${number(ways)} em ${number(total)}`,
  },
  status: {
    blind: (amount) => `Blind ${number(amount)}`,
    folded: 'Desistiu',
    checked: 'Passou',
    called: (total) => `Pagou ${number(total)}`,
    bet: (total) => `Apostou ${number(total)}`,
    raised: (total) => `Aumentou: ${number(total)}`,
    allIn: 'All-in',
    out: 'Sem fichas',
    drew: (count) => (count === 0 ? 'Não trocou' : `Trocou ${number(count)}`),
  },
  controls: {
    fold: 'Desistir',
    call: 'Passar/pagar',
    raise: 'Apostar/aumentar',
    draw: (count) => (count === 0 ? 'Manter as cinco' : `Trocar ${cardCount(count)}`),
    mark: 'Marcar carta',
    point: 'Escolher e marcar',
    clear: 'Desmarcar',
    confirm: 'Trocar as cartas marcadas ou ir para a próxima mão',
    next: 'Próxima mão',
    skip: 'Pular para a próxima',
  },
  spoken: {
    holding: (value, names) => `Você tem ${hand(value)}: ${and(names)}.`,
    toCall: (price, pot) =>
      price === 0
        ? `Sua vez. O pote é de ${number(pot)}, e você pode passar.`
        : `Sua vez. O pote é de ${number(pot)}, e pagar custa ${number(price)}.`,
    toDraw: 'Marque até quatro cartas para trocar.',
    marked: (name) => `${name}, trocar.`,
    kept: (name) => `${name}, manter.`,
    cleared: 'Nenhuma carta marcada.',
  },
  rejections: {
    'not-now': 'Não é possível fazer isso neste momento da mão.',
    'check-is-free': 'Não precisa desistir: passar não custa nada.',
    capped: 'Cada rodada permite só uma aposta e três aumentos.',
    'not-reopened': 'Esse all-in foi menor que meio aumento, então você só pode pagar ou desistir.',
    'too-few-chips': 'Você não tem fichas suficientes para aumentar.',
    'all-in-already': 'Ninguém tem fichas para pagar um aumento.',
    'all-five': 'Pelo menos uma carta precisa ficar, então você pode trocar no máximo quatro.',
    'not-in-hand': 'Essa carta não está na sua mão.',
    'named-twice': 'Cada carta só pode ser trocada uma vez.',
    'no-cards-left': 'Não restam cartas suficientes para a troca.',
  },

  you: {
    wager: (action) => they.wager(action, 'Você'),
    draw: (count) => they.draw(count, 'Você'),
    refund: (amount) => they.refund(amount, 'Você'),
    show: (value) => they.show(value, 'Você'),
    net: (net) => they.net(net, 'Você'),
  },
  they,
  dealt: (handNumber) => `Começa a mão ${number(handNumber)}.`,
  blindsRise: (big) => `Os blinds sobem para ${number(big / 2)} e ${number(big)}.`,
  uncontested: 'Todos os outros desistiram, então nenhuma mão é mostrada.',
  tied: 'As melhores mãos são iguais: o naipe nunca desempata.',
  matchOver: (count) => `A partida durou ${hands(count)}.`,

  why: {
    dealsOn: 'A mão acabou.',
    callsAll: 'Paga com qualquer mão.',
    keepsMade: 'Mantém um par ou melhor; senão, a carta mais alta.',
    textbookDraw:
      'Mantém um par ou melhor, ou quatro cartas para sequência ou flush; senão, a carta mais alta.',
    byTheBook: {
      fold: 'Pela cartilha, esta mão é fraca demais para o preço.',
      call: 'Pela cartilha, esta mão dá para continuar, mas não para aumentar.',
      raise: 'Pela cartilha, esta mão é forte o bastante para aumentar.',
    },
    byTheOdds:
      'Aqui não dá para fazer todos desistirem, então vai pelas suas chances contra as mãos prováveis.',
    solved: (share) =>
      `Com esta mão, a estratégia de equilíbrio faz esta jogada em ${percent(share)} das vezes.`,
  },

  coach,

  habits: {
    played: { label: 'Mãos jogadas', help: 'Mãos em que você pagou ou aumentou antes da troca' },
    aggression: {
      label: 'Agressividade',
      help: 'Apostas e aumentos, entre todas as vezes que você pôs fichas',
    },
    showdowns: { label: 'Showdowns vencidos', help: 'Showdowns em que a sua mão foi a melhor' },
  },

  lab: {
    net: 'Fichas por mão',
    dealt: { chart: 'Mãos recebidas', row: (rank) => `${rank}, antes da troca` },
    made: { chart: 'Mãos após a troca', row: (rank) => `${rank}, após a troca` },
  },
}
