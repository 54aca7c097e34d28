import type { GameMessages } from '../game-messages'
import { number, percent, plural, signed } from './formats'

export const uno = {
  name: 'Uno',
  tagline: 'Match the colour or the symbol, and be first to empty your hand.',
  intro: [
    'Be the first to play all your cards. Match the top card’s colour or symbol; a black card goes on anything.',
    'Move with the arrows and play with Enter. Space picks several cards of one symbol, and D draws.',
  ],
  rules: [
    'Everyone gets seven cards. On your turn, play a card that matches the top card’s colour or symbol, or play a black card and name a colour. The first to run out of cards wins.',
    'A skip passes over the next player, and a reverse turns the direction of play. After a +2 or a +4, the next player draws that many cards and loses the turn.',
    'House rules: you may play several cards of one symbol at once. The first must match, the last ends on top, and every one acts. You must play if you can; if not, you draw until a card fits, three at most. A black card cannot be your last. Play goes on until every place is decided.',
    'Standard rules: one card a turn. You may draw one instead, and then play it or keep it. Call Uno before you play your last card but one, or draw two. A +4 is honest only if its player has no card of the current colour: when challenged, a bluffer draws the four, and otherwise the challenger draws six. With two players a reverse acts as a skip.',
    'In a match to 500, whoever goes out first scores the cards then left in the other hands: face value for a number, 20 for an action card and 50 for a black one.',
  ],
  options: {
    match: { label: 'Match', values: { 'one-game': 'One game', 'to-500': 'To 500 points' } },
    multiCard: { label: 'Several cards in a play', help: 'All of one symbol; the first must match.' },
    drawLimit: { label: 'Most cards drawn in a turn', help: '0 means until one fits.' },
    mustPlay: { label: 'Must play if you can', help: 'If off, you may draw instead.' },
    stacking: { label: 'Stacking', help: 'A +2 answers a +2, and a +4 a +4.' },
    challenge: { label: 'A +4 can be challenged', help: 'It is honest only without the current colour.' },
    blackLast: { label: 'A black card may be your last' },
    reverseSkips: { label: 'A reverse skips with two players' },
    callUno: { label: 'Uno must be called', help: 'Forgetting costs two cards.' },
    firstCard: { label: 'First card', values: { dealer: 'The dealer’s play', standard: 'Standard' } },
    finish: {
      label: 'The game ends when',
      values: { first: 'The first is out', 'one-left': 'One is left', everyone: 'Everyone is out' },
    },
    soloEnding: { label: 'The last player plays on alone' },
  },
  presets: { house: 'House', standard: 'Standard' },
  computers: {
    dumb: { name: 'Dumb', style: 'Plays anything that fits, at random.' },
    wise: { name: 'Wise', style: 'Stays in its long colours and remembers what you passed on.' },
    expert: { name: 'Expert', style: 'Counts the cards, hoards black ones and plans its way out.' },
  },
  score: (points: number) => plural(points, '# point', '# points'),
  turnsLabel: 'Turns a game',
  review: {
    standingLabel: 'Estimated chance of winning',
    standing: (chance: number) => percent(chance),
    amount: (chance: number) => plural(Math.round(chance * 100), '# percentage point', '# percentage points'),
  },

  statistics: {
    dealt: 'Games dealt',
    lines: 'Own turns a game',
    unos: 'Unos a game',
    kindsOfPlay: 'Kinds of play',
    sameColour: 'Same colour',
    sameSymbol: 'Same symbol',
    black: 'Black card',
    namedColour: 'Named colour',
    couldNotPlay: 'Could not play',
  },

  /** What speaks for one play over another. None names the play, so each also serves a hint. */
  merits: {
    only: 'It is the only play.',
    goesOut: 'It empties the hand.',
    anotherTurn: 'It keeps the turn, with a card ready to follow.',
    hitsLeader: 'It sets back a player who is nearly out.',
    keepsBlack: 'It saves a black card for when nothing else fits.',
    blocks: 'It leaves a colour that the next player probably cannot follow.',
    shedsBlack: 'It gets rid of a black card, which cannot be played last.',
    fewerSymbols: 'It leaves fewer different symbols, and so fewer turns to go out.',
    keepsAction: 'It saves an action card for the finish.',
    longColour: 'It stays in a colour with more cards to follow.',
    staysFlexible: 'It leaves a hand that can answer more of what may come.',
    fewerCards: 'It gets rid of more cards.',
    balance: 'No one thing decides it; it comes out slightly ahead overall.',
  },

  /** Why a computer moved as it did. */
  why: {
    nothingToPlay: 'There was nothing to play.',
    longestColour: 'It holds most of that colour.',
    suspicious: 'So large a hand probably held the colour.',
    bluffChance: (chance: number) => `It put the chance of a bluff at ${percent(chance)}.`,
    atRandom: (choices: number) =>
      plural(choices, 'It was the only play.', 'Picked at random from # choices.'),
    highestScore: (score: number, choices: number): string =>
      choices === 1
        ? 'It was the only play.'
        : `It scored ${signed(score)}, the best of ${number(choices)} plays.`,
  },
} satisfies GameMessages & Record<string, unknown>
