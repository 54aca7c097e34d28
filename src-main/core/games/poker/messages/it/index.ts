import { rankOf, suitOf } from '../../cards/card'
import { and, capital, number, plural, signed } from '@core/messages/it/formats'
import type * as english from '../en'
import {
  SUITS,
  A_RANK,
  one,
  many,
  index,
  chips,
  cardCount,
  uncalled,
  inCases,
  hand,
  wagerName,
} from './terms'
import { coach } from './coach'

export const words: typeof english.words = {
  name: 'Poker',
  shortName: 'Cinque carte',
  tagline: 'Poker a cinque carte e Texas hold’em.',
  rules: [
    'Ognuno riceve cinque carte e può cambiarne fino a quattro, una sola volta.',
    'I punti sono mostrati dal più forte al più debole. A parità di punto vincono le carte più alte, e i semi non contano mai. L’asso è la carta più alta, o la più bassa in A 2 3 4 5.',
  ],
  ruleBook: {
    showdown:
      'In Showdown non si punta. Si mostrano tutte le mani, e ognuna prende una fiche da ogni mano che batte.',
    limit:
      'In Limite fisso si parte tutti con le stesse fiches, e i due giocatori dopo il bottone mettono i bui da 1 e 2. Si punta a scatti di 2 prima del cambio e di 4 dopo, con al massimo una puntata e tre rilanci per giro.',
    allIn:
      'Chi è all-in può vincere da ogni avversario solo quanto ha messo; il resto forma un piatto laterale.',
    knockout:
      'Chi resta senza fiches è fuori. La partita finisce quando un giocatore le ha tutte, o nessuna persona ne ha più.',
    length: (count) => `Dopo la mano ${number(count)}, vince chi ha più fiches.`,
  },
  options: {
    mode: { label: 'Modalità', values: { showdown: 'Showdown', limit: 'Limite fisso' } },
    hands: { label: 'Mani a partita' },
    knockout: { label: 'A oltranza', help: 'In Limite fisso, giochi finché hai tutte le fiches o nessuna.' },
    stack: { label: 'Fiches iniziali' },
    blinds: {
      label: 'I bui raddoppiano',
      values: { fixed: 'Mai', slow: 'Ogni 20 mani', normal: 'Ogni 10 mani', fast: 'Ogni 5 mani' },
    },
  },
  computers: {
    novice: { name: 'Novellino', style: 'Vede tutto e non rilancia mai.' },
    steady: { name: 'Prudente', style: 'Gioca da manuale e non bluffa mai.' },
    expert: { name: 'Esperto', style: 'Gioca una strategia di equilibrio, con la giusta dose di bluff.' },
  },
  score: (score) => `${signed(score)} ${plural(Math.abs(score), 'fiche', 'fiches')}`,
  turnsLabel: 'Mosse per mano',
  review: {
    round: (round) => `Mano ${round}`,
    standingLabel: 'Fiches vinte o perse',
    standing: (value) => signed(value, 1),
    amount: (value) => chips(Number(value.toFixed(value < 1 ? 2 : 1))),
    startLabel: 'Valore delle carte ricevute',
    themes: {
      'loose-call': 'Vedere con troppo poco',
      'tight-fold': 'Lasciare troppo presto',
      'missed-raise': 'Mancare una puntata o un rilancio',
      'loose-raise': 'Rilanciare in perdita',
      'wrong-draw': 'Cambiare le carte sbagliate',
    },
  },

  ranks: [
    'Carta alta',
    'Coppia',
    'Doppia coppia',
    'Tris',
    'Scala',
    'Colore',
    'Full',
    'Poker',
    'Scala colore',
  ],
  cardIndex: index,
  cardName: (card) => capital(`${one(rankOf(card))} di ${SUITS[suitOf(card)]}`),
  handName: (value) => capital(hand(value).replace(/^una? /, '')),
  wagerName,
  decidedBy({ kind, ours, theirs }) {
    if (kind === 'rank') return `${capital(A_RANK[ours])} batte ${A_RANK[theirs]}.`
    if (kind === 'kicker') return `Decide il kicker: ${one(ours)}.`
    if (kind === 'set') return `Decidono le carte più alte: ${many(ours)} contro ${many(theirs)}.`
    return `Decide la carta più alta: ${one(ours)} contro ${one(theirs)}.`
  },

  summary: {
    hands: (count) => plural(count, '# mano', '# mani'),
    players: (count) => plural(count, '# giocatore', '# giocatori'),
    blinds: { fixed: 'Bui fissi', slow: 'Bui lenti', fast: 'Bui veloci' },
  },

  table: {
    hand: (handNumber, length) =>
      length === undefined ? `Mano ${number(handNumber)}` : `Mano ${number(handNumber)} di ${number(length)}`,
    blinds: (big) => `Bui ${number(big / 2)} e ${number(big)}`,
    pot: 'Piatto',
    net: 'Saldo',
    tap: 'Tocca le carte da cambiare.',
    mainPot: 'Piatto principale',
    sidePot: 'Piatto laterale',
    chips,
    button: 'Bottone del mazziere',
    buttonLetter: 'D',
    place: (place) => `${place}º posto`,
    standing: (place) => `${place}º posto nella partita`,
    yourHand: 'La tua mano',
    faceDown: 'Cinque carte coperte',
    change: 'Cambia',
    fresh: 'Nuova',
    suggested: 'Consiglio',
    odds: 'Probabilità esatte dopo il cambio',
    oddsOf: (ways, total) => `${number(ways)} su ${number(total)}`,
  },
  status: {
    blind: (amount) => `Buio ${number(amount)}`,
    folded: 'Lascia',
    checked: 'Bussa',
    called: (total) => `Vede ${number(total)}`,
    bet: (total) => `Punta ${number(total)}`,
    raised: (total) => `Rilancia a ${number(total)}`,
    allIn: 'All-in',
    out: 'Senza fiches',
    drew: (count) => (count === 0 ? 'Servito' : `Cambia ${number(count)}`),
  },
  controls: {
    fold: 'Lascia',
    call: 'Bussa o vedi',
    raise: 'Punta o rilancia',
    draw: (count) => (count === 0 ? 'Tienile tutte' : `Cambia ${cardCount(count)}`),
    mark: 'Segna una carta',
    point: 'Scegli e segna',
    clear: 'Togli i segni',
    confirm: 'Cambia le carte segnate, o passa alla prossima mano',
    next: 'Prossima mano',
    skip: 'Salta a fine mano',
  },
  spoken: {
    holding: (value, names) => `Hai ${hand(value)}: ${and(names)}.`,
    toCall: (price, pot) =>
      price === 0
        ? `Tocca a te. Il piatto è di ${number(pot)}, e puoi bussare.`
        : `Tocca a te. Il piatto è di ${number(pot)}, e vedere costa ${number(price)}.`,
    toDraw: 'Segna fino a quattro carte da cambiare.',
    marked: (name) => `${name}, da cambiare.`,
    kept: (name) => `${name}, da tenere.`,
    cleared: 'Nessuna carta è segnata.',
  },
  rejections: {
    'not-now': 'A questo punto della mano non si può.',
    'check-is-free': 'Non serve lasciare: bussare non costa nulla.',
    capped: 'In un giro sono ammessi solo una puntata e tre rilanci.',
    'not-reopened': 'Quell’all-in era meno di mezzo rilancio: puoi solo vedere o lasciare.',
    'too-few-chips': 'Non hai abbastanza fiches per rilanciare.',
    'all-in-already': 'Nessuno ha le fiches per vedere un rilancio.',
    'all-five': 'Almeno una carta deve restare: puoi cambiarne al massimo quattro.',
    'not-in-hand': 'Non hai in mano quella carta.',
    'named-twice': 'Una carta si può cambiare una volta sola.',
    'no-cards-left': 'Non restano abbastanza carte per il cambio.',
  },

  you: {
    wager({ wager, amount, total, facing, allIn }) {
      const end = allIn ? ' e sei all-in.' : '.'
      if (wager === 'fold') return 'Lasci.'
      if (wager === 'call') return amount === 0 ? 'Bussi.' : `Vedi ${number(amount)}${end}`
      return facing === 0 ? `Punti ${number(total)}${end}` : `Rilanci a ${number(total)}${end}`
    },
    draw: (count) => (count === 0 ? 'Tieni tutte e cinque le carte.' : `Cambi ${cardCount(count)}.`),
    refund: (amount) => `Riprendi ${uncalled(amount)}.`,
    show: (value) => `Mostri ${hand(value)}.`,
    net(net) {
      if (net === 0) return 'Chiudi in pari.'
      return net > 0 ? `Vinci ${chips(net)}.` : `Perdi ${chips(-net)}.`
    },
  },
  they: {
    wager({ wager, amount, total, facing, allIn }, name) {
      const end = allIn ? ' ed è all-in.' : '.'
      if (wager === 'fold') return `${name} lascia.`
      if (wager === 'call') return amount === 0 ? `${name} bussa.` : `${name} vede ${number(amount)}${end}`
      return facing === 0
        ? `${name} punta ${number(total)}${end}`
        : `${name} rilancia a ${number(total)}${end}`
    },
    draw: (count, name) => (count === 0 ? `${name} è servito.` : `${name} cambia ${cardCount(count)}.`),
    refund: (amount, name) => `${name} riprende ${uncalled(amount)}.`,
    show: (value, name) => `${name} mostra ${hand(value)}.`,
    net(net, name) {
      if (net === 0) return `${name} chiude in pari.`
      return net > 0 ? `${name} vince ${chips(net)}.` : `${name} perde ${chips(-net)}.`
    },
  },
  dealt: (handNumber) => `Si distribuisce la mano ${number(handNumber)}.`,
  blindsRise: (big) => `I bui salgono a ${number(big / 2)} e ${number(big)}.`,
  uncontested: 'Tutti gli altri hanno lasciato: nessuno mostra le carte.',
  tied: 'Le mani migliori sono pari: i semi non decidono mai.',
  matchOver: (hands) => `La partita è durata ${plural(hands, '# mano', '# mani')}.`,

  why: {
    dealsOn: 'La mano è finita.',
    callsAll: 'Vede con qualunque mano.',
    keepsMade: 'Tiene dalla coppia in su, altrimenti la carta più alta.',
    textbookDraw: 'Tiene dalla coppia in su, quattro carte a scala o a colore, altrimenti la carta più alta.',
    byTheBook: {
      fold: 'Per il manuale questa mano è troppo debole per quel prezzo.',
      call: 'Per il manuale con questa mano si resta in gioco, ma senza rilanciare.',
      raise: 'Per il manuale questa mano è abbastanza forte per rilanciare.',
    },
    byTheOdds:
      'Qui non può far lasciare tutti, quindi si affida alle sue probabilità contro le mani più plausibili.',
    solved: (share) => `Con questa mano, la strategia di equilibrio fa questa mossa ${inCases(share)}.`,
  },

  coach,

  habits: {
    played: { label: 'Mani giocate', help: 'Mani in cui hai visto o rilanciato prima del cambio' },
    aggression: { label: 'Aggressività', help: 'Puntate e rilanci, su tutte le volte che hai messo fiches' },
    showdowns: { label: 'Showdown vinti', help: 'Showdown in cui avevi la mano migliore' },
  },

  lab: {
    net: 'Fiches per mano',
    dealt: { chart: 'Mani servite', row: (rank) => `${rank}, prima del cambio` },
    made: { chart: 'Mani dopo il cambio', row: (rank) => `${rank}, dopo il cambio` },
  },
}
