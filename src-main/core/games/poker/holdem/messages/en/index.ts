import type { GameMessages } from '@core/contract/words'
import { number, percent, plural, signed } from '@core/messages/en/formats'
import type { Card } from '../../../cards/card'
import { words as draw } from '../../../messages/en'
import { cards, chips, roughly } from '../../../messages/en/terms'

type Figures = { share: number; needed: number }

export const words = {
  name: 'Texas hold’em',
  shortName: 'Hold’em',
  tagline: 'Two cards each, five for all, and no limit.',
  intro: [
    'Make the best five from your two cards and the five on the board, or bet so that the others give up.',
    'F folds, C checks or calls, and R bets or raises. Type an amount first, or take the pot with P.',
  ],
  rules: [
    'Everyone is dealt two cards. Five more are turned up for all to use: three on the flop, one on the turn and one on the river. There is a round of betting before each, and one after the last. The best five cards win.',
    'The hands are shown from best to worst. Between equal hands the higher cards win, and suits never count.',
    'The two players after the button post blinds of 5 and 10. A bet is at least the big blind, a raise at least as much again as the last one, and either may be all that you have. A player who is all in can win only as much from each rival as they put in.',
  ],
  ruleBook: {
    tournament: 'In a tournament the blinds rise until one player has all the chips.',
    cash: 'In a cash game the blinds stay, and between hands you can top up, sit out or cash out. After missing a hand you wait for the big blind, or post it.',
  },
  options: {
    mode: { label: 'Mode', values: { tournament: 'Tournament', cash: 'Cash game' } },
    stack: draw.options.stack,
    blinds: { label: 'Blinds rise', values: draw.options.blinds.values },
    ante: { label: 'Ante', values: { none: 'None', everyone: 'Everyone', 'big-blind': 'Big blind' } },
    hands: draw.options.hands,
    fresh: { label: 'Fresh stacks for each hand' },
    late: { label: 'Late arrivals' },
  },
  computers: {
    novice: { name: draw.computers.novice.name, style: 'Calls too much, and seldom raises.' },
    steady: { name: draw.computers.steady.name, style: 'Plays few hands, and bets its good ones.' },
    expert: draw.computers.expert,
  },
  score: draw.score,
  turnsLabel: draw.turnsLabel,
  review: draw.review,
  noLimit: 'No limit',
  badLate: 'Only a cash game that began with two players can have late arrivals.',
  playedHelp: 'Hands in which you called or raised before the flop',

  table: {
    board: 'The board',
    ante: (amount: number) => `Ante ${number(amount)}`,
    risesIn: (hands: number) => plural(hands, 'Up next hand', 'Up in # hands'),
    faceDown: 'Two cards, face down',
    chance: (share: number) => `${percent(share, 1)} of the pot`,
    othersMucked: 'The other hands were beaten, and mucked.',
  },
  status: { mucked: 'Mucked', sittingOut: 'Sitting out', waits: 'Waiting', gone: 'Cashed out' },
  controls: {
    sizes: ['Least', '½ pot', 'Pot', 'All in'],
    size: 'Least, half the pot, the pot, all in',
    amount: 'Amount',
    adjust: 'A big blind more or less',
    raise: 'Raise…',
    bet: 'Bet…',
    allIn: (amount: number) => `All in for ${number(amount)}`,
    confirmAllIn: 'Go all in?',
    confirm: 'Bet the amount, confirm, or go on',
    cancel: 'Cancel',
    checkOrFold: 'Check/fold',
    hurry: 'Faster',
    endGame: 'End the game',
    watch: 'Watch',
    finish: 'Finish',
    seat: 'Seat…',
    seats: 'Chips and seats',
    buyIn: 'Buy in again',
    asides: {
      show: 'Show',
      'top-up': 'Top up',
      'sit-out': 'Sit out',
      'sit-in': 'Deal me in',
      post: 'Post the blind',
      join: 'Sit down',
      leave: 'Cash out',
    },
  },
  rejections: {
    'too-small': (least: number) => `That is too little: the least is ${number(least)}.`,
    'too-large': (most: number) => `That is more than you have: the most is ${number(most)}.`,
    'not-reopened': 'That all-in was less than a full raise, so you may only call or fold.',
  },
  streets: { preflop: 'Before the flop', flop: 'Flop', turn: 'Turn', river: 'River' },
  turnedUp: (street: string, turned: Card[]) => `${street}: ${cards(turned)}.`,
  holding: (hand: Card[]) => `You hold ${hand.map(draw.cardName).join(' and ').toLowerCase()}.`,
  you: {
    show: (hand: Card[]) => `You show ${cards(hand)}.`,
    muck: () => 'You muck.',
    'knocked-out': (place: number) => `You are out, in place ${number(place)}.`,
    'top-up': (amount: number) => `You buy ${chips(amount)}.`,
    'sit-out': () => 'You sit out.',
    'sit-in': () => 'You are back.',
    post: () => 'You will post the big blind.',
    join: (amount: number) => `You sit down, and buy ${chips(amount)}.`,
    leave: (net: number) => `You leave the table (${signed(net)}).`,
  },
  they: {
    show: (hand: Card[], name: string) => `${name} shows ${cards(hand)}.`,
    muck: (name: string) => `${name} mucks.`,
    'knocked-out': (place: number, name: string) => `${name} is out, in place ${number(place)}.`,
    'top-up': (amount: number, name: string) => `${name} buys ${chips(amount)}.`,
    'sit-out': (_: number, name: string) => `${name} sits out.`,
    'sit-in': (_: number, name: string) => `${name} is back.`,
    post: (_: number, name: string) => `${name} will post the big blind.`,
    join: (amount: number, name: string) => `${name} sits down, and buys ${chips(amount)}.`,
    leave: (net: number, name: string) => `${name} leaves the table (${signed(net)}).`,
  },

  why: {
    byPrice: 'Nothing here is solved, so it goes by its chance against the likely hands, and by the price.',
    novice: {
      fold: 'Even it sees no hope at this price.',
      call: 'It wants to see what comes.',
      raise: 'It is sure of this hand, for once.',
    },
  },
  coach: {
    nudges: {
      opening: 'Nobody has raised. How good are your two cards, and how many players are still to act?',
      price: (price: number, pot: number) =>
        `It costs ${number(price)} to play for ${number(pot)}. How often must you win for that to pay?`,
      free: 'Nobody has bet. Are you ahead of the hands that are still in?',
    },
    start: (top: number) =>
      `Your cards are among the best ${percent(Math.max(0.01, top))} of starting hands.`,
    chance: (chance: number, rivals: number) =>
      `Against what ${plural(rivals, 'your rival is', 'your # rivals are')} likely to hold, your chance is ${roughly(chance)}.`,
    motives: {
      open: ({ share }: Figures) => `Here the book raises with the best ${percent(share)}.`,
      push: ({ share }: Figures) =>
        `With stacks this short, the book puts them all in with the best ${percent(share)}.`,
      cheap: () => 'The book would not raise here, but it is cheap to stay in.',
      'weak-start': ({ share }: Figures) => `Here the book opens only the best ${percent(share)}.`,
      value: () => 'That is well ahead, so make worse hands pay.',
      check: () => 'That is too little to bet for value, and checking is free.',
      price: ({ needed }: Figures) => `A call needs ${percent(needed)}.`,
      thin: ({ needed }: Figures) =>
        `A call needs ${percent(needed)}, and more than that with bets still to come.`,
      'too-dear': ({ needed }: Figures) => `A call would need ${percent(needed)}.`,
    },
    otherSize: 'The book would choose another size.',
    odds: 'Pot odds',
    yourChance: 'Your chance',
    needed: 'Needed to call',
  },

  phh: {
    inHand: (id: string, cause: string) => `Hand ${id}: ${cause}`,
    inAction: (place: number, action: string, cause: string) => `action ${place}, “${action}”: ${cause}`,
    empty: 'There is no hand in this file.',
    badToml: (line: number) => `line ${line} is not valid TOML, or the file is cut off there.`,
    badField: (name: string) => `“${name}” is missing, or has a value that it cannot take.`,
    otherVariant: (name: string) => `it is ${name}, and Parlour reads only no-limit Texas hold’em (NT).`,
    playerCount: (count: number) => `a table seats 2 to 9, and it has ${count}.`,
    onePerPlayer: (name: string, count: number) =>
      `“${name}” needs one entry for each of the ${count} players.`,
    tooFine: 'an amount has more than four decimals.',
    badAction: 'that is no action of hold’em between these players.',
    notNow: 'that cannot be done at this point in the hand.',
    outOfTurn: (player: string) => `it is ${player}’s turn.`,
    cardCount: (count: number) => `${plural(count, '# card is', '# cards are')} needed here.`,
    cardTwice: (card: string) => `${card} is dealt twice.`,
    otherCards: 'these are not the cards that were dealt.',
    raiseRange: (least: number, most: number) =>
      `the total must be from ${number(least, 4)} to ${number(most, 4)}.`,
    noRaise: 'this player may only call or fold.',
    unfinished: 'its actions stop before it is over.',
    unknownCards: 'it reaches a showdown at which no cards are known.',
  },
} satisfies GameMessages & Record<string, unknown>
