import { rankOf, suitOf } from '../../cards/card'
import { and, capital, number, percent, plural, signed } from '@core/messages/fi/formats'
import type * as english from '../en'
import {
  one,
  many,
  SUITS,
  RANKS,
  index,
  cardCount,
  cardsAsObject,
  chips,
  chipsAsObject,
  hand,
  wagerIn,
} from './terms'
import { coach } from './coach'

export const words: typeof english.words = {
  name: 'Pokeri',
  shortName: 'Vaihtopokeri',
  tagline: 'Vetopokeri ja Texas hold’em.',
  rules: [
    'Jokainen saa viisi korttia ja voi vaihtaa niistä kerran enintään neljä.',
    'Kädet ovat kuvassa parhaasta huonoimpaan. Samanarvoisista käsistä voittaa se, jossa on korkeammat kortit, eikä mailla ole väliä. Ässä on korkein kortti, paitsi suorassa A 2 3 4 5.',
  ],
  ruleBook: {
    showdown:
      'Näyttöpelissä ei panosteta. Kaikki kädet näytetään, ja kukin saa pelimerkin jokaiselta voittamaltaan kädeltä.',
    limit:
      'Limit-pelissä jokainen aloittaa yhtä suurella pinolla, ja kaksi jakajaa seuraavaa pelaajaa maksaa blindit 1 ja 2. Panos nousee ennen vaihtoa 2 ja sen jälkeen 4 merkkiä kerrallaan, ja kierroksella sallitaan enintään panostus ja kolme korotusta.',
    allIn:
      'All-in-pelaaja voi voittaa kultakin vastustajalta vain sen verran kuin on itse pannut pottiin; loppu menee sivupottiin.',
    knockout:
      'Se, jolta merkit loppuvat, putoaa pelistä. Ottelu päättyy, kun yhdellä on kaikki merkit tai kenelläkään ihmisellä ei ole yhtään.',
    length: (count) => `Se, jolla on eniten merkkejä jaon ${number(count)} jälkeen, voittaa.`,
  },
  options: {
    mode: { label: 'Pelitapa', values: { showdown: 'Näyttöpeli', limit: 'Limit-peli' } },
    hands: { label: 'Jakoja ottelussa' },
    knockout: {
      label: 'Pudotuspeli',
      help: 'Limit-peli jatkuu, kunnes sinulla on kaikki merkit tai ei yhtään.',
    },
    stack: { label: 'Merkkejä alussa' },
    blinds: {
      label: 'Blindit tuplaantuvat',
      values: {
        fixed: 'Ei koskaan',
        slow: '20 jaon välein',
        normal: '10 jaon välein',
        fast: '5 jaon välein',
      },
    },
  },
  computers: {
    novice: { name: 'Noviisi', style: 'Maksaa kaiken eikä koskaan korota.' },
    steady: { name: 'Vakaa', style: 'Pelaa oppikirjan mukaan eikä koskaan bluffaa.' },
    expert: {
      name: 'Mestari',
      style: 'Pelaa tasapainostrategiaa ja bluffaa juuri sopivasti.',
    },
  },
  score: (score) => `${signed(score)} ${plural(Math.abs(score), 'merkki', 'merkkiä')}`,
  turnsLabel: 'Siirtoja jaossa',
  review: {
    round: (round) => `Jako ${round}`,
    standingLabel: 'Voitetut tai hävityt merkit',
    standing: (value) => signed(value, 1),
    amount: (value) => chips(Number(value.toFixed(value < 1 ? 2 : 1))),
    startLabel: 'Jaettujen korttien arvo',
    themes: {
      'loose-call': 'Maksu liian heikolla kädellä',
      'tight-fold': 'Liian aikainen luovutus',
      'missed-raise': 'Tekemättä jäänyt panos tai korotus',
      'loose-raise': 'Kannattamaton korotus',
      'wrong-draw': 'Väärien korttien vaihto',
    },
  },

  ranks: RANKS.map(capital),
  cardIndex: index,
  cardName: (card) => capital(SUITS[suitOf(card)] + one(rankOf(card))),
  handName: (value) => capital(hand(value)),
  wagerName: (action) => wagerIn('order', action),
  decidedBy({ kind, ours, theirs }) {
    if (kind === 'rank') return `${capital(RANKS[ours])} on parempi käsi kuin ${RANKS[theirs]}.`
    if (kind === 'kicker') return `Sivukortti ratkaisee: ${one(ours)}.`
    if (kind === 'set') return `${capital(many(ours))} voittavat ${many(theirs)}.`
    return `Korkeampi kortti ratkaisee: ${one(ours)} on suurempi kuin ${one(theirs)}.`
  },

  summary: {
    hands: (count) => plural(count, '# jako', '# jakoa'),
    players: (count) => plural(count, '# pelaaja', '# pelaajaa'),
    blinds: { fixed: 'Kiinteät blindit', slow: 'Hitaat blindit', fast: 'Nopeat blindit' },
  },

  table: {
    hand: (handNumber, length) =>
      length === undefined ? `Jako ${number(handNumber)}` : `Jako ${number(handNumber)}/${number(length)}`,
    blinds: (big) => `Blindit ${number(big / 2)} ja ${number(big)}`,
    pot: 'Potti',
    net: 'Tulos',
    tap: 'Napauta vaihdettavia kortteja.',
    mainPot: 'Pääpotti',
    sidePot: 'Sivupotti',
    chips,
    button: 'Jakajan nappi',
    buttonLetter: 'D',
    place: (place) => `${number(place)}. sija`,
    standing: (place) => `Ottelun ${number(place)}. sija`,
    yourHand: 'Kätesi',
    faceDown: 'Viisi korttia kuvapuoli alaspäin',
    change: 'Vaihda',
    fresh: 'Uusi',
    suggested: 'Vihje',
    odds: 'Vaihdon tarkat todennäköisyydet',
    oddsOf: (ways, total) => `${number(ways)} / ${number(total)}`,
  },
  status: {
    blind: (amount) => `Blindi ${number(amount)}`,
    folded: 'Luovutus',
    checked: 'Passaus',
    called: (total) => `Maksu ${number(total)}`,
    bet: (total) => `Panos ${number(total)}`,
    raised: (total) => `Korotus → ${number(total)}`,
    allIn: 'All-in',
    out: 'Merkit loppu',
    drew: (count) => (count === 0 ? 'Ei vaihtoa' : `Vaihto ${number(count)}`),
  },
  controls: {
    fold: 'Luovuta',
    call: 'Passaa/maksa',
    raise: 'Panosta/korota',
    draw: (count) => (count === 0 ? 'Pidä kaikki' : `Vaihda ${cardCount(count)}`),
    mark: 'Merkitse kortti',
    point: 'Valitse ja merkitse',
    clear: 'Tyhjennä',
    confirm: 'Vaihda merkityt kortit tai siirry seuraavaan jakoon',
    next: 'Seuraava jako',
    skip: 'Seuraavaan jakoon',
  },
  spoken: {
    holding: (value, names) => `Sinulla on ${hand(value)}: ${and(names)}.`,
    toCall: (price, pot) =>
      price === 0
        ? `Sinun vuorosi. Potissa on ${number(pot)}, ja voit passata.`
        : `Sinun vuorosi. Potissa on ${number(pot)}, ja maksettavaa on ${number(price)}.`,
    toDraw: 'Merkitse enintään neljä korttia vaihdettavaksi.',
    marked: (name) => `${name}, vaihdetaan.`,
    kept: (name) => `${name}, pidetään.`,
    cleared: 'Yhtään korttia ei ole merkitty.',
  },
  rejections: {
    'not-now': 'Sitä ei voi tehdä jaon tässä vaiheessa.',
    'check-is-free': 'Ei kannata luovuttaa: passaaminen on ilmaista.',
    capped: 'Kierroksella sallitaan vain panostus ja kolme korotusta.',
    'not-reopened': 'All-in oli alle puolet korotuksesta, joten voit vain maksaa tai luovuttaa.',
    'too-few-chips': 'Merkkisi eivät riitä korotukseen.',
    'all-in-already': 'Kenelläkään ei ole merkkejä korotuksen maksamiseen.',
    'all-five': 'Ainakin yksi kortti on pidettävä, joten voit vaihtaa enintään neljä.',
    'not-in-hand': 'Se kortti ei ole kädessäsi.',
    'named-twice': 'Kortin voi vaihtaa vain kerran.',
    'no-cards-left': 'Pakassa ei ole tarpeeksi kortteja vaihtoon.',
  },

  you: {
    wager: (action) => `${wagerIn('you', action)}${action.allIn ? ' ja olet all-in' : ''}.`,
    draw: (count) => (count === 0 ? 'Pidät kaikki viisi korttia.' : `Vaihdat ${cardsAsObject(count)}.`),
    refund: (amount) =>
      `Saat takaisin ${plural(amount, '# merkin, jota', '# merkkiä, joita')} kukaan ei maksanut.`,
    show: (value) => `Näytät kätesi: ${hand(value)}.`,
    net(net) {
      if (net === 0) return 'Jäät omillesi.'
      return net > 0 ? `Voitat ${chipsAsObject(net)}.` : `Häviät ${chipsAsObject(-net)}.`
    },
  },
  they: {
    wager: (action, name) => `${name} ${wagerIn('they', action)}${action.allIn ? ' ja on all-in' : ''}.`,
    draw: (count, name) =>
      count === 0 ? `${name} pitää kaikki viisi korttia.` : `${name} vaihtaa ${cardsAsObject(count)}.`,
    refund: (amount, name) =>
      `${name} saa takaisin ${plural(amount, '# merkin, jota', '# merkkiä, joita')} kukaan ei maksanut.`,
    show: (value, name) => `${name} näyttää kätensä: ${hand(value)}.`,
    net(net, name) {
      if (net === 0) return `${name} jää omilleen.`
      return net > 0 ? `${name} voittaa ${chipsAsObject(net)}.` : `${name} häviää ${chipsAsObject(-net)}.`
    },
  },
  dealt: (handNumber) => `Jako ${number(handNumber)} alkaa.`,
  blindsRise: (big) => `Blindit nousevat: ${number(big / 2)} ja ${number(big)}.`,
  uncontested: 'Kaikki muut luovuttivat, joten käsiä ei näytetä.',
  tied: 'Parhaat kädet ovat yhtä hyvät: maat eivät ratkaise tasatilannetta.',
  matchOver: (hands) => `Ottelu kesti ${plural(hands, '# jaon', '# jakoa')}.`,

  why: {
    dealsOn: 'Jako on päättynyt.',
    callsAll: 'Se maksaa millä tahansa kädellä.',
    keepsMade: 'Se pitää parin tai paremman, muuten korkeimman korttinsa.',
    textbookDraw: 'Se pitää parin tai paremman taikka suoran- tai värinvedon, muuten korkeimman korttinsa.',
    byTheBook: {
      fold: 'Oppikirjan mukaan käsi on hintaan nähden liian heikko.',
      call: 'Oppikirjan mukaan tällä kädellä jatketaan mutta ei koroteta.',
      raise: 'Oppikirjan mukaan käsi riittää korotukseen.',
    },
    byTheOdds:
      'Kaikkia ei tässä saa luovuttamaan, joten se laskee mahdollisuutensa muiden todennäköisiä käsiä vastaan.',
    solved: (share) => `Tällä kädellä tasapainostrategia tekee tämän siirron ${percent(share)} kerroista.`,
  },

  coach,

  habits: {
    played: { label: 'Pelatut kädet', help: 'Jaot, joissa maksoit tai korotit ennen vaihtoa' },
    aggression: {
      label: 'Aggressiivisuus',
      help: 'Panostusten ja korotusten osuus panostuksista, korotuksista ja maksuista',
    },
    showdowns: { label: 'Voitetut näytöt', help: 'Näytöt, joissa kätesi oli paras' },
  },

  lab: {
    net: 'Merkkejä jaossa',
    dealt: { chart: 'Jaetut kädet', row: (rank) => `${rank} ennen vaihtoa` },
    made: { chart: 'Kädet vaihdon jälkeen', row: (rank) => `${rank} vaihdon jälkeen` },
  },
}
