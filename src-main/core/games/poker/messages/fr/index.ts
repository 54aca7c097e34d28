import { rankOf, suitOf } from '../../cards/card'
import { and, capital, number, percent, plural, signed } from '@core/messages/fr/formats'
import type * as english from '../en'
import { SUITS, A_RANK, one, many, index, chips, cardCount, uncalled, hand, wagerName } from './terms'
import { coach } from './coach'

export const words: typeof english.words = {
  name: 'Poker',
  shortName: 'Poker fermé',
  tagline: 'Poker fermé et Texas hold’em.',
  rules: [
    'Chacun reçoit cinq cartes et peut en changer jusqu’à quatre, une seule fois.',
    'Les mains sont montrées de la plus forte à la plus faible. À combinaison égale, les cartes les plus hautes l’emportent\u00a0; l’enseigne ne compte jamais. L’as est la plus haute carte, ou la plus basse dans A 2 3 4 5.',
  ],
  ruleBook: {
    showdown:
      'En mode Abattage, on ne mise pas. Toutes les mains sont montrées, et chacune prend un jeton à chaque main qu’elle bat.',
    limit:
      'En mode Limite fixe, chacun commence avec le même tapis, et les deux joueurs après le bouton posent des blindes de 1 et 2. On mise par paliers de 2 avant l’échange et de 4 après, avec au plus une mise et trois relances par tour.',
    allIn:
      'Un joueur à tapis ne peut gagner de chaque adversaire que ce qu’il a lui-même misé\u00a0; le reste forme un pot annexe.',
    knockout:
      'Qui n’a plus de jetons est éliminé. La partie s’arrête quand un joueur les a tous, ou que plus aucune personne n’en a.',
    length: (count) => `Après la main ${number(count)}, celui qui a le plus de jetons l’emporte.`,
  },
  options: {
    mode: { label: 'Mode', values: { showdown: 'Abattage', limit: 'Limite fixe' } },
    hands: { label: 'Mains par partie' },
    knockout: {
      label: 'Élimination',
      help: 'En Limite fixe, jouez jusqu’à avoir tous les jetons, ou plus aucun.',
    },
    stack: { label: 'Tapis de départ' },
    blinds: {
      label: 'Les blindes doublent',
      values: {
        fixed: 'Jamais',
        slow: 'Toutes les 20 mains',
        normal: 'Toutes les 10 mains',
        fast: 'Toutes les 5 mains',
      },
    },
  },
  computers: {
    novice: { name: 'Novice', style: 'Suit tout et ne relance jamais.' },
    steady: { name: 'Prudent', style: 'Applique la théorie et ne bluffe jamais.' },
    expert: { name: 'Expert', style: 'Joue une stratégie d’équilibre, avec juste ce qu’il faut de bluffs.' },
  },
  score: (score) => `${signed(score)} ${plural(Math.abs(score), 'jeton', 'jetons')}`,
  turnsLabel: 'Coups par main',
  review: {
    round: (round) => `Main ${round}`,
    standingLabel: 'Jetons gagnés ou perdus',
    standing: (value) => signed(value, 1),
    amount: (value) => chips(Number(value.toFixed(value < 1 ? 2 : 1))),
    startLabel: 'Valeur des cartes reçues',
    themes: {
      'loose-call': 'Suivre avec trop peu',
      'tight-fold': 'Se coucher trop tôt',
      'missed-raise': 'Manquer une mise ou une relance',
      'loose-raise': 'Relancer à perte',
      'wrong-draw': 'Changer les mauvaises cartes',
    },
  },

  ranks: [
    'Carte haute',
    'Paire',
    'Double paire',
    'Brelan',
    'Quinte',
    'Couleur',
    'Full',
    'Carré',
    'Quinte flush',
  ],
  cardIndex: index,
  cardName: (card) => capital(`${one(rankOf(card))} de ${SUITS[suitOf(card)]}`),
  handName: (value) => capital(hand(value).replace(/^une? /, '')),
  wagerName,
  decidedBy({ kind, ours, theirs }) {
    if (kind === 'rank') return `${capital(A_RANK[ours])} bat ${A_RANK[theirs]}.`
    if (kind === 'kicker') return `Le kicker fait la différence\u00a0: ${one(ours)}.`
    if (kind === 'set') return `Les ${many(ours)} battent les ${many(theirs)}.`
    return `La hauteur fait la différence\u00a0: ${one(ours)} contre ${one(theirs)}.`
  },

  summary: {
    hands: (count) => plural(count, '# main', '# mains'),
    players: (count) => plural(count, '# joueur', '# joueurs'),
    blinds: { fixed: 'Blindes fixes', slow: 'Blindes lentes', fast: 'Blindes rapides' },
  },

  table: {
    hand: (handNumber, length) =>
      length === undefined
        ? `Main ${number(handNumber)}`
        : `Main ${number(handNumber)} sur ${number(length)}`,
    blinds: (big) => `Blindes ${number(big / 2)} et ${number(big)}`,
    pot: 'Pot',
    net: 'Gain ou perte',
    tap: 'Touchez les cartes à changer.',
    mainPot: 'Pot principal',
    sidePot: 'Pot annexe',
    chips,
    button: 'Bouton du donneur',
    buttonLetter: 'D',
    place: (place) => (place === 1 ? '1re place' : `${place}e place`),
    standing: (place) => (place === 1 ? '1re place de la partie' : `${place}e place de la partie`),
    yourHand: 'Votre main',
    faceDown: 'Cinq cartes, face cachée',
    change: 'Changer',
    fresh: 'Reçue',
    suggested: 'Indice',
    odds: 'Chances exactes après l’échange',
    oddsOf: (ways, total) => `${number(ways)} sur ${number(total)}`,
  },
  status: {
    blind: (amount) => `Blinde ${number(amount)}`,
    folded: 'Couché',
    checked: 'Check',
    called: (total) => `Suit ${number(total)}`,
    bet: (total) => `Mise ${number(total)}`,
    raised: (total) => `Relance à ${number(total)}`,
    allIn: 'Tapis',
    out: 'Éliminé',
    drew: (count) => (count === 0 ? 'Servi' : cardCount(count)),
  },
  controls: {
    fold: 'Se coucher',
    call: 'Checker ou suivre',
    raise: 'Miser ou relancer',
    draw: (count) => (count === 0 ? 'Tout garder' : `Changer ${cardCount(count)}`),
    mark: 'Marquer',
    point: 'Choisir et marquer',
    clear: 'Tout démarquer',
    confirm: 'Changer les cartes marquées, ou passer à la main suivante',
    next: 'Main suivante',
    skip: 'Finir la main',
  },
  spoken: {
    holding: (value, names) => `Vous avez ${hand(value)}\u00a0: ${and(names)}.`,
    toCall: (price, pot) =>
      price === 0
        ? `À vous. Le pot est de ${number(pot)}, et vous pouvez checker.`
        : `À vous. Le pot est de ${number(pot)}, et il faut ${number(price)} pour suivre.`,
    toDraw: 'Marquez jusqu’à quatre cartes à changer.',
    marked: (name) => `${name}, à changer.`,
    kept: (name) => `${name}, à garder.`,
    cleared: 'Aucune carte n’est marquée.',
  },
  rejections: {
    'not-now': 'Ce n’est pas possible à ce stade de la main.',
    'check-is-free': 'Inutile de vous coucher\u00a0: checker ne coûte rien.',
    capped: 'Un tour ne permet qu’une mise et trois relances.',
    'not-reopened':
      'Ce tapis vaut moins d’une demi-relance\u00a0: vous ne pouvez que suivre ou vous coucher.',
    'too-few-chips': 'Vous n’avez pas assez de jetons pour relancer.',
    'all-in-already': 'Personne n’a de quoi suivre une relance.',
    'all-five': 'Il faut garder au moins une carte\u00a0: vous pouvez en changer quatre au plus.',
    'not-in-hand': 'Cette carte n’est pas dans votre main.',
    'named-twice': 'Une carte ne se change qu’une fois.',
    'no-cards-left': 'Il ne reste pas assez de cartes à tirer.',
  },

  you: {
    wager({ wager, amount, total, facing, allIn }) {
      const end = allIn ? ' et êtes à tapis.' : '.'
      if (wager === 'fold') return 'Vous vous couchez.'
      if (wager === 'call') return amount === 0 ? 'Vous checkez.' : `Vous suivez pour ${number(amount)}${end}`
      return facing === 0 ? `Vous misez ${number(total)}${end}` : `Vous relancez à ${number(total)}${end}`
    },
    draw: (count) => (count === 0 ? 'Vous gardez vos cinq cartes.' : `Vous changez ${cardCount(count)}.`),
    refund: (amount) => `Vous reprenez ${uncalled(amount)}.`,
    show: (value) => `Vous montrez ${hand(value)}.`,
    net(net) {
      if (net === 0) return 'Vous ne gagnez ni ne perdez rien.'
      return net > 0 ? `Vous gagnez ${chips(net)}.` : `Vous perdez ${chips(-net)}.`
    },
  },
  they: {
    wager({ wager, amount, total, facing, allIn }, name) {
      const end = allIn ? ' et est à tapis.' : '.'
      if (wager === 'fold') return `${name} se couche.`
      if (wager === 'call')
        return amount === 0 ? `${name} checke.` : `${name} suit pour ${number(amount)}${end}`
      return facing === 0 ? `${name} mise ${number(total)}${end}` : `${name} relance à ${number(total)}${end}`
    },
    draw: (count, name) => (count === 0 ? `${name} est servi.` : `${name} change ${cardCount(count)}.`),
    refund: (amount, name) => `${name} reprend ${uncalled(amount)}.`,
    show: (value, name) => `${name} montre ${hand(value)}.`,
    net(net, name) {
      if (net === 0) return `${name} ne gagne ni ne perd rien.`
      return net > 0 ? `${name} gagne ${chips(net)}.` : `${name} perd ${chips(-net)}.`
    },
  },
  dealt: (handNumber) => `La main ${number(handNumber)} est distribuée.`,
  blindsRise: (big) => `Les blindes passent à ${number(big / 2)} et ${number(big)}.`,
  uncontested: 'Tous les autres se sont couchés\u00a0: aucune main n’est montrée.',
  tied: 'Les meilleures mains sont à égalité\u00a0: l’enseigne ne départage jamais.',
  matchOver: (hands) => `La partie a duré ${plural(hands, '# main', '# mains')}.`,

  why: {
    dealsOn: 'La main est terminée.',
    callsAll: 'Il suit quelle que soit sa main.',
    keepsMade: 'Il garde une paire ou mieux, sinon sa plus haute carte.',
    textbookDraw: 'Il garde une paire ou mieux, un tirage quinte ou couleur, sinon sa plus haute carte.',
    byTheBook: {
      fold: 'Selon la théorie, cette main est trop faible pour ce prix.',
      call: 'Selon la théorie, cette main permet de rester, mais pas de relancer.',
      raise: 'Selon la théorie, cette main est assez forte pour relancer.',
    },
    byTheOdds:
      'Il ne peut pas faire coucher tout le monde, et se fie donc à ses chances face aux mains probables.',
    solved: (share) =>
      `Avec cette main, la stratégie d’équilibre joue ce coup dans ${percent(share)} des cas.`,
  },

  coach,

  habits: {
    played: { label: 'Mains jouées', help: 'Mains où vous avez suivi ou relancé avant l’échange' },
    aggression: {
      label: 'Agressivité',
      help: 'Part des mises et relances parmi les coups où vous engagez des jetons',
    },
    showdowns: { label: 'Abattages gagnés', help: 'Abattages où votre main était la meilleure' },
  },

  lab: {
    net: 'Jetons par main',
    dealt: { chart: 'Mains distribuées', row: (rank) => `${rank}, à la donne` },
    made: { chart: 'Mains après l’échange', row: (rank) => `${rank}, après l’échange` },
  },
}
