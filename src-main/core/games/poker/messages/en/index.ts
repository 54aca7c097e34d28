import { rankOf, suitOf, type Card } from '../../cards/card'
import type { Difference, HandValue } from '../../model/hand-rank'
import type { Wagered } from '../../betting/types'
import type { Rejection } from '../../rules/types'
import type { GameMessages } from '@core/contract/words'
import { and, capital, number, percent, plural, signed } from '@core/messages/en/formats'
import { SUITS, A_RANK, one, many, index, chips, hand, wagerName } from './terms'
import { coach } from './coach'

export const words = {
  name: 'Poker',
  shortName: 'Five-card draw',
  tagline: 'Five-card draw and Texas hold’em.',
  rules: [
    'Everyone is dealt five cards, and may change up to four of them, once.',
    'The hands are shown from best to worst. Between equal hands the higher cards win, and suits never count. An ace is high, or low in A 2 3 4 5.',
  ],
  ruleBook: {
    showdown:
      'In Showdown there is no betting. All hands are shown, and each takes a chip from every hand that it beats.',
    limit:
      'In Limit draw everyone starts with the same stack, and the two players after the button post blinds of 1 and 2. You bet in steps of 2 before the draw and 4 after it, with at most a bet and three raises a round.',
    allIn:
      'A player who is all in can win only as much from each rival as they put in; the rest is a side pot.',
    knockout:
      'Whoever runs out of chips is out. The match ends when one player has them all, or no person has any.',
    length: (count: number) => `After hand ${number(count)}, whoever has the most chips wins.`,
  },
  options: {
    mode: { label: 'Mode', values: { showdown: 'Showdown', limit: 'Limit draw' } },
    hands: { label: 'Hands in a match' },
    knockout: { label: 'Knockout', help: 'In Limit draw, play on until you have all the chips or none.' },
    stack: { label: 'Chips each' },
    blinds: {
      label: 'Blinds double',
      values: { fixed: 'Never', slow: 'Every 20 hands', normal: 'Every 10 hands', fast: 'Every 5 hands' },
    },
  },
  computers: {
    novice: { name: 'Novice', style: 'Calls everything and never raises.' },
    steady: { name: 'Steady', style: 'Plays by the book and never bluffs.' },
    expert: { name: 'Expert', style: 'Plays a solved strategy, with just enough bluffs.' },
  },
  score: (score: number) => `${signed(score)} ${plural(Math.abs(score), 'chip', 'chips')}`,
  turnsLabel: 'Moves a hand',
  review: {
    round: (round: number) => `Hand ${round}`,
    standingLabel: 'Chips won or lost',
    standing: (value: number) => signed(value, 1),
    amount: (value: number) => chips(Number(value.toFixed(value < 1 ? 2 : 1))),
    startLabel: 'Worth of the cards dealt',
    themes: {
      'loose-call': 'Calling with too little',
      'tight-fold': 'Folding too soon',
      'missed-raise': 'Missing a bet or a raise',
      'loose-raise': 'Raising when it does not pay',
      'wrong-draw': 'Changing the wrong cards',
    },
  },

  /** By `HandRank`. */
  ranks: [
    'High card',
    'One pair',
    'Two pair',
    'Three of a kind',
    'Straight',
    'Flush',
    'Full house',
    'Four of a kind',
    'Straight flush',
  ],
  cardIndex: index,
  cardName: (card: Card) => capital(`${one(rankOf(card))} of ${SUITS[suitOf(card)]}`),
  handName: (value: HandValue) => capital(hand(value)),
  wagerName,
  decidedBy(difference: Difference): string {
    const { kind, ours, theirs } = difference
    if (kind === 'rank') return `${capital(A_RANK[ours])} beats ${A_RANK[theirs]}.`
    if (kind === 'kicker') return `The ${one(ours)} kicker decides it.`
    if (kind === 'set') return `${capital(many(ours))} beat ${many(theirs)}.`
    return `The higher card decides it: ${one(ours)} over ${one(theirs)}.`
  },

  summary: {
    hands: (count: number) => plural(count, '# hand', '# hands'),
    players: (count: number) => plural(count, '# player', '# players'),
    blinds: { fixed: 'Fixed blinds', slow: 'Slow blinds', fast: 'Fast blinds' },
  },

  table: {
    hand: (handNumber: number, length?: number): string =>
      length === undefined ? `Hand ${number(handNumber)}` : `Hand ${number(handNumber)} of ${number(length)}`,
    blinds: (big: number) => `Blinds ${number(big / 2)} and ${number(big)}`,
    pot: 'Pot',
    net: 'Won or lost',
    tap: 'Tap the cards to change.',
    mainPot: 'Main pot',
    sidePot: 'Side pot',
    chips,
    button: 'Dealer button',
    buttonLetter: 'D',
    place: (place: number) => `Place ${number(place)}`,
    standing: (place: number) => `Place ${number(place)} in the match`,
    yourHand: 'Your hand',
    faceDown: 'Five cards, face down',
    change: 'Change',
    fresh: 'New',
    suggested: 'Hint',
    odds: 'Exact odds after the draw',
    oddsOf: (ways: number, total: number) => `${number(ways)} in ${number(total)}`,
  },
  status: {
    blind: (amount: number) => `Blind ${number(amount)}`,
    folded: 'Folded',
    checked: 'Checked',
    called: (total: number) => `Called ${number(total)}`,
    bet: (total: number) => `Bet ${number(total)}`,
    raised: (total: number) => `Raised to ${number(total)}`,
    allIn: 'All in',
    out: 'Out of chips',
    drew: (count: number): string => (count === 0 ? 'Stood pat' : `Drew ${number(count)}`),
  },
  controls: {
    fold: 'Fold',
    call: 'Check or call',
    raise: 'Bet or raise',
    draw: (count: number): string =>
      count === 0 ? 'Keep all five' : plural(count, 'Change # card', 'Change # cards'),
    mark: 'Mark a card',
    point: 'Choose and mark',
    clear: 'Clear marks',
    confirm: 'Change the marked cards, or go on to the next hand',
    next: 'Next hand',
    skip: 'Skip to next hand',
  },
  spoken: {
    holding: (value: HandValue, names: string[]) => `You hold ${hand(value)}: ${and(names)}.`,
    toCall: (price: number, pot: number): string =>
      price === 0
        ? `Your turn. The pot is ${number(pot)}, and you may check.`
        : `Your turn. The pot is ${number(pot)}, and it is ${number(price)} to call.`,
    toDraw: 'Mark up to four cards to change.',
    marked: (name: string) => `${name}, to change.`,
    kept: (name: string) => `${name}, to keep.`,
    cleared: 'No cards are marked.',
  },
  rejections: {
    'not-now': 'That cannot be done at this point in the hand.',
    'check-is-free': 'There is no need to fold: checking is free.',
    capped: 'A round allows only a bet and three raises.',
    'not-reopened': 'That all-in was less than half a raise, so you may only call or fold.',
    'too-few-chips': 'You have too few chips to raise.',
    'all-in-already': 'Nobody has the chips to call a raise.',
    'all-five': 'At least one card must stay, so you can change four at most.',
    'not-in-hand': 'That card is not in your hand.',
    'named-twice': 'A card can be changed only once.',
    'no-cards-left': 'There are not enough cards left to draw.',
  } satisfies Record<Rejection['code'], string>,

  you: {
    wager({ wager, amount, total, facing, allIn }: Wagered): string {
      const end = allIn ? ' and are all in.' : '.'
      if (wager === 'fold') return 'You fold.'
      if (wager === 'call') return amount === 0 ? 'You check.' : `You call ${number(amount)}${end}`
      return facing === 0 ? `You bet ${number(total)}${end}` : `You raise to ${number(total)}${end}`
    },
    draw: (count: number): string =>
      count === 0 ? 'You keep all five cards.' : plural(count, 'You change # card.', 'You change # cards.'),
    refund: (amount: number) => `You take back ${chips(amount)} that nobody called.`,
    show: (value: HandValue) => `You show ${hand(value)}.`,
    net(net: number): string {
      if (net === 0) return 'You break even.'
      return net > 0 ? `You win ${chips(net)}.` : `You lose ${chips(-net)}.`
    },
  },
  they: {
    wager({ wager, amount, total, facing, allIn }: Wagered, name: string): string {
      const end = allIn ? ' and is all in.' : '.'
      if (wager === 'fold') return `${name} folds.`
      if (wager === 'call') return amount === 0 ? `${name} checks.` : `${name} calls ${number(amount)}${end}`
      return facing === 0 ? `${name} bets ${number(total)}${end}` : `${name} raises to ${number(total)}${end}`
    },
    draw: (count: number, name: string): string =>
      count === 0
        ? `${name} keeps all five cards.`
        : `${name} changes ${plural(count, '# card', '# cards')}.`,
    refund: (amount: number, name: string) => `${name} takes back ${chips(amount)} that nobody called.`,
    show: (value: HandValue, name: string) => `${name} shows ${hand(value)}.`,
    net(net: number, name: string): string {
      if (net === 0) return `${name} breaks even.`
      return net > 0 ? `${name} wins ${chips(net)}.` : `${name} loses ${chips(-net)}.`
    },
  },
  dealt: (handNumber: number) => `Hand ${number(handNumber)} is dealt.`,
  blindsRise: (big: number) => `The blinds rise to ${number(big / 2)} and ${number(big)}.`,
  uncontested: 'Everyone else folded, so no hand is shown.',
  tied: 'The best hands are equal: suits never break a tie.',
  matchOver: (hands: number) => `The match lasted ${plural(hands, '# hand', '# hands')}.`,

  why: {
    dealsOn: 'The hand is over.',
    callsAll: 'It calls whatever it holds.',
    keepsMade: 'It keeps a pair or better, or else its highest card.',
    textbookDraw: 'It keeps a pair or better, four to a straight or a flush, or else its highest card.',
    byTheBook: {
      fold: 'The book says that this hand is too weak for the price.',
      call: 'The book says to stay in with this hand, but not to raise.',
      raise: 'The book says that this hand is strong enough to raise.',
    },
    byTheOdds: 'Not everyone here can be made to fold, so it goes by its odds against their likely hands.',
    solved: (share: number) =>
      `With this hand, the solved strategy makes this move ${percent(share)} of the time.`,
  },

  coach,

  habits: {
    played: { label: 'Hands played', help: 'Hands in which you called or raised before the draw' },
    aggression: { label: 'Aggression', help: 'Bets and raises, out of all your bets, raises and calls' },
    showdowns: { label: 'Showdowns won', help: 'Showdowns at which your hand was the best' },
  },

  lab: {
    net: 'Chips a hand',
    dealt: { chart: 'Hands dealt', row: (rank: string) => `${rank}, dealt` },
    made: { chart: 'Hands after the draw', row: (rank: string) => `${rank}, made` },
  },
} satisfies GameMessages & Record<string, unknown>
